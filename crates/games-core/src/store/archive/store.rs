use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

use crate::{
    Date,
    store::{MemoryStorage, Storage, StoreError, keys::SUMMARY, storage::set_all},
};

/// A key and its new text, or `None` to remove it.
pub type Change = (String, Option<String>);

/// Text kept under keys, in any amount. In a browser it is IndexedDB.
#[expect(async_fn_in_trait, reason = "a page has one thread, so no future need be `Send`")]
pub trait Archive {
    /// Every key that begins with `prefix`, in order.
    async fn keys(&mut self, prefix: &str) -> Result<Vec<String>, StoreError>;
    /// The same, each with its text.
    async fn entries(&mut self, prefix: &str) -> Result<Vec<(String, String)>, StoreError>;
    /// Makes all of the changes, or none.
    async fn write(&mut self, changes: Vec<Change>) -> Result<(), StoreError>;
}

/// All that one browser keeps. Only one at a time may be at work on an archive.
pub struct Store<'a, A> {
    pub(in crate::store) desk: &'a mut dyn Storage,
    pub(in crate::store) archive: Option<A>,
    pub(in crate::store) today: Date,
}

impl<'a, A: Archive> Store<'a, A> {
    /// Without an archive, the desk keeps the results too, and nothing keeps past games' records.
    pub fn new(desk: &'a mut dyn Storage, archive: Option<A>, today: Date) -> Self {
        Self { desk, archive, today }
    }

    /// Whether there is an archive.
    pub fn has_archive(&self) -> bool {
        self.archive.is_some()
    }

    /// Whether there has been an archive, though there is none now.
    pub fn is_cut_off(&self) -> bool {
        !self.has_archive() && !self.desk.keys(SUMMARY).is_empty()
    }

    /// The archive's keys, or the desk's if it stands in.
    pub(in crate::store) async fn keys(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        match &mut self.archive {
            Some(archive) => archive.keys(prefix).await,
            None => Ok(self.desk.keys(prefix)),
        }
    }

    pub(in crate::store) async fn entries(
        &mut self,
        prefix: &str,
    ) -> Result<Vec<(String, String)>, StoreError> {
        match &mut self.archive {
            Some(archive) => archive.entries(prefix).await,
            None => Ok(entries(self.desk, prefix)),
        }
    }

    pub(in crate::store) async fn get(&mut self, key: &str) -> Result<Option<String>, StoreError> {
        let first = self.entries(key).await?.into_iter().next();
        Ok(first.filter(|(found, _)| found == key).map(|(_, text)| text))
    }

    pub(in crate::store) async fn write(&mut self, changes: Vec<Change>) -> Result<(), StoreError> {
        match &mut self.archive {
            _ if changes.is_empty() => Ok(()),
            Some(archive) => archive.write(changes).await,
            None => write(self.desk, changes),
        }
    }

    pub(in crate::store) async fn remove_all(&mut self, prefix: &str) -> Result<(), StoreError> {
        let keys = self.keys(prefix).await?;
        self.write(keys.into_iter().map(|key| (key, None)).collect()).await
    }
}

impl<'a> Store<'a, &mut MemoryStorage> {
    /// With no archive, and no use for the date: nothing is shelved.
    pub(in crate::store) fn of_desk(desk: &'a mut dyn Storage) -> Self {
        Self::new(desk, None, Date::new(1970, 1, 1).expect("it is a date"))
    }
}

impl Archive for &mut MemoryStorage {
    async fn keys(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        Ok(Storage::keys(*self, prefix))
    }

    async fn entries(&mut self, prefix: &str) -> Result<Vec<(String, String)>, StoreError> {
        Ok(entries(*self, prefix))
    }

    async fn write(&mut self, changes: Vec<Change>) -> Result<(), StoreError> {
        write(*self, changes)
    }
}

pub(super) fn entries(storage: &dyn Storage, prefix: &str) -> Vec<(String, String)> {
    let entry = |key: String| storage.get(&key).map(|text| (key, text));
    storage.keys(prefix).into_iter().filter_map(entry).collect()
}

pub(super) fn write(storage: &mut dyn Storage, changes: Vec<Change>) -> Result<(), StoreError> {
    let (mut written, mut removed) = (Vec::new(), Vec::new());
    for change in changes {
        match change {
            (key, Some(text)) => written.push((key, text)),
            (key, None) => removed.push(key),
        }
    }
    set_all(storage, &written)?;
    removed.iter().for_each(|key| storage.remove(key));
    Ok(())
}

/// The outcome of work on a store that is all in memory.
pub(crate) fn without_waiting<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(outcome) => outcome,
        Poll::Pending => unreachable!("only a browser's archive makes a store wait"),
    }
}
