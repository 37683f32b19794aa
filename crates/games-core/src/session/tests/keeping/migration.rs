//! Release 1's storage goes into the archive, whatever happens meanwhile.

use std::{
    cell::RefCell,
    pin::pin,
    task::{Context, Waker},
};

use serde_json::Value;

use crate::{
    session::tests::page::today,
    store::{
        MemoryStorage, Storage, StoreError, Summary,
        archive::{Archive, Change, Store, without_waiting},
        backup,
    },
};

const RELEASE_1: &str = include_str!("../../../../tests/fixtures/v1/storage.tsv");
const GAMES: [&str; 8] =
    ["2048", "blocks", "dice", "fifteen", "memory", "minefield", "sudoku", "words"];

fn release_1() -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    for (key, text) in RELEASE_1.lines().filter_map(|line| line.split_once('\t')) {
        storage.set(key, text).unwrap();
    }
    storage
}

/// A desk that another tab can write to.
struct Shared<'a>(&'a RefCell<MemoryStorage>);

impl Storage for Shared<'_> {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        self.0.borrow_mut().set(key, text)
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.borrow().keys(prefix)
    }
}

/// An archive at which, before and after each request, something else can happen.
struct Eventful<'a, F> {
    inner: &'a mut MemoryStorage,
    meanwhile: F,
}

impl<F: AsyncFnMut()> Archive for Eventful<'_, F> {
    async fn keys(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        (self.meanwhile)().await;
        Archive::keys(&mut self.inner, prefix).await
    }

    async fn entries(&mut self, prefix: &str) -> Result<Vec<(String, String)>, StoreError> {
        (self.meanwhile)().await;
        self.inner.entries(prefix).await
    }

    async fn write(&mut self, changes: Vec<Change>) -> Result<(), StoreError> {
        (self.meanwhile)().await;
        self.inner.write(changes).await?;
        (self.meanwhile)().await;
        Ok(())
    }
}

/// Migrates with something done at one step, then again in peace. Gives the results, the saves and
/// the summaries, or `None` if there are not so many steps.
fn migrate(
    step: usize,
    then: impl AsyncFn(&RefCell<MemoryStorage>),
) -> Option<(Value, Vec<Summary>)> {
    let (desk, mut archive, mut steps) = (RefCell::new(release_1()), MemoryStorage::default(), 0);
    let meanwhile = async || {
        steps += 1;
        if steps == step + 1 {
            then(&desk).await;
        }
    };
    {
        let mut shared = Shared(&desk);
        let mut store =
            Store::new(&mut shared, Some(Eventful { inner: &mut archive, meanwhile }), today());
        let _ = pin!(store.file()).poll(&mut Context::from_waker(Waker::noop()));
    }
    let mut desk = desk.into_inner();
    let mut store = Store::new(&mut desk, Some(&mut archive), today());
    without_waiting(store.file()).unwrap();
    let file = without_waiting(store.export()).unwrap().concat();
    assert_eq!(desk.keys("result"), [""; 0]);
    (steps > step).then(|| contents(&file, &desk))
}

fn contents(file: &str, desk: &MemoryStorage) -> (Value, Vec<Summary>) {
    let mut file: Value = file.parse().unwrap();
    file["records"].take();
    (file, GAMES.map(|game| Summary::of(desk, game)).into())
}

fn assert_at_every_step(
    expected: &MemoryStorage,
    then: impl AsyncFn(&RefCell<MemoryStorage>) + Copy,
) {
    let expected = contents(&backup::export(expected), expected);
    let outcomes: Vec<_> = (0..).map_while(|step| migrate(step, then)).collect();
    assert!(outcomes.len() > 30);
    for (step, outcome) in outcomes.iter().enumerate() {
        assert_eq!(*outcome, expected, "step {step}");
    }
}

#[test]
fn the_page_can_be_killed_at_any_step() {
    assert_at_every_step(&release_1(), async |_| std::future::pending().await);
}

#[test]
fn a_tab_of_release_1_can_finish_a_game_at_any_step() {
    fn finish_a_game(desk: &mut MemoryStorage) {
        let key = release_1().keys("results:2048:").remove(0);
        let date = format!("{}-28", key.rsplit(':').next().unwrap());
        let mut month: Value =
            desk.get(&key).unwrap_or(r#"{"version":1,"results":[]}"#.into()).parse().unwrap();
        let result = serde_json::json!({"date": date, "id": 7, "mode": "Classic", "won": false, "score": {"points": 8}});
        month["results"].as_array_mut().unwrap().push(result);
        desk.set(&key, &month.to_string()).unwrap();
    }
    let mut expected = release_1();
    finish_a_game(&mut expected);
    assert_at_every_step(&expected, async |desk| finish_a_game(&mut desk.borrow_mut()));
}

#[test]
fn a_desk_that_is_full_is_emptied() {
    let (mut desk, mut archive) = (MemoryStorage::default(), MemoryStorage::default());
    let result = |id| {
        format!(
            r#"{{"date":"2027-01-04","id":{id},"mode":"Classic","won":false,"score":{{"points":8}}}}"#
        )
    };
    let results: Vec<String> = (0..900).map(result).collect();
    desk.set(
        "results:2048:2027-01",
        &format!(r#"{{"version":1,"results":[{}]}}"#, results.join(",")),
    )
    .unwrap();
    let full = desk.bytes();
    desk.limit_to(full);
    without_waiting(Store::new(&mut desk, Some(&mut archive), today()).file()).unwrap();
    assert_eq!(Summary::of(&desk, "2048").played(), 900);
    assert!(desk.bytes() < full / 10);
}

#[test]
fn a_damaged_month_is_set_aside_and_a_newer_one_left_alone() {
    let (mut desk, mut archive) = (MemoryStorage::default(), MemoryStorage::default());
    desk.set("results:2048:2027-01", "{oops").unwrap();
    desk.set("results:2048:2027-02", r#"{"version":3}"#).unwrap();
    without_waiting(Store::new(&mut desk, Some(&mut archive), today()).file()).unwrap();
    assert_eq!(desk.get(&desk.keys("aside:")[0]).unwrap(), "{oops");
    assert_eq!(desk.keys("results:"), ["results:2048:2027-02"]);
}
