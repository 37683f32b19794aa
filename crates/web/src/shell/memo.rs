/// A few values by name. A `BTreeMap` would do, but adds 3 KB to every page.
pub(super) struct Memo<T> {
    entries: Vec<(String, T)>,
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self { entries: Vec::new() }
    }
}

impl<T> Memo<T> {
    pub(super) fn get(&self, name: &str) -> Option<&T> {
        self.entries.iter().find_map(|(key, value)| (key == name).then_some(value))
    }

    pub(super) fn insert(&mut self, name: &str, value: T) {
        self.remove(name);
        self.entries.push((name.into(), value));
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.entries.retain(|(key, _)| key != name);
    }
}
