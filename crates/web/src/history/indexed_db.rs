//! IndexedDB as an [`Archive`]: one object store, of text under keys.

use games_core::store::{
    StoreError,
    archive::{Archive, Change},
};
use js_sys::{Array, Function, Object, Promise};
use wasm_bindgen::{JsCast, JsValue, prelude::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction};

use crate::shell::dom;

const DATABASE: &str = "fairground";
const STORE: &str = "archive";
/// Safari has been known never to answer.
const PATIENCE_MS: i32 = 10_000;

/// A connection, which is closed when it is dropped. Safari loses one that is kept open.
pub(crate) struct IndexedDb {
    database: IdbDatabase,
}

impl IndexedDb {
    /// `None` if the browser has no IndexedDB, or will not let the site use it.
    pub(super) async fn open() -> Option<Self> {
        let request = dom::window().indexed_db().ok()??.open(DATABASE).ok()?;
        let opening = request.clone();
        let create = Closure::once_into_js(move || {
            let database = opening.result().map(JsCast::unchecked_into::<IdbDatabase>);
            let _ = database.and_then(|database| database.create_object_store(STORE));
        });
        request.set_onupgradeneeded(Some(create.unchecked_ref()));
        let opened = wait(|succeed, fail| {
            request.set_onsuccess(Some(&succeed));
            request.set_onerror(Some(&fail));
            let _ = dom::window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(&fail, PATIENCE_MS);
        });
        opened.await.ok()?;
        Some(Self { database: request.result().ok()?.unchecked_into() })
    }

    async fn read(&self, prefix: &str, with_texts: bool) -> Result<[Vec<String>; 2], JsValue> {
        let store = self.database.transaction_with_str(STORE)?.object_store(STORE)?;
        let range = IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into())?;
        let keys = store.get_all_keys_with_key(&range)?;
        let texts = with_texts.then(|| store.get_all_with_key(&range)).transpose()?;
        finished(&store.transaction()).await?;
        Ok([strings(&keys)?, texts.map_or(Ok(Vec::new()), |texts| strings(&texts))?])
    }

    async fn apply(&self, changes: Vec<Change>) -> Result<(), JsValue> {
        let store = self.store_for_writing()?;
        for (key, text) in changes {
            let asked = match text {
                Some(text) => store.put_with_key(&text.into(), &key.into()),
                None => store.delete(&key.into()),
            };
            asked.inspect_err(|_| drop(store.transaction().abort()))?;
        }
        finished(&store.transaction()).await
    }

    /// What is written here is then removed from `localStorage`, so it must have reached the disk.
    /// web-sys has no stable way to ask for that.
    fn store_for_writing(&self) -> Result<IdbObjectStore, JsValue> {
        let options = Object::new();
        dom::set_property(&options, "durability", "strict");
        let begin: Function = dom::property(&self.database, "transaction").unchecked_into();
        let transaction =
            begin.call3(&self.database, &STORE.into(), &"readwrite".into(), &options)?;
        transaction.unchecked_into::<IdbTransaction>().object_store(STORE)
    }
}

impl Drop for IndexedDb {
    fn drop(&mut self) {
        self.database.close();
    }
}

impl Archive for IndexedDb {
    async fn keys(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        let [keys, _] = self.read(prefix, false).await.or(Err(StoreError::Unavailable))?;
        Ok(keys)
    }

    async fn entries(&mut self, prefix: &str) -> Result<Vec<(String, String)>, StoreError> {
        let [keys, texts] = self.read(prefix, true).await.or(Err(StoreError::Unavailable))?;
        Ok(keys.into_iter().zip(texts).collect())
    }

    async fn write(&mut self, changes: Vec<Change>) -> Result<(), StoreError> {
        self.apply(changes).await.or(Err(StoreError::Unavailable))
    }
}

fn strings(request: &IdbRequest) -> Result<Vec<String>, JsValue> {
    let values: Array = request.result()?.unchecked_into();
    Ok(values.iter().map(|value| value.as_string().unwrap_or_default()).collect())
}

async fn finished(transaction: &IdbTransaction) -> Result<(), JsValue> {
    wait(|succeed, fail| {
        transaction.set_oncomplete(Some(&succeed));
        transaction.set_onabort(Some(&fail));
    })
    .await
}

/// Waits for one of two callbacks to be called.
async fn wait(mut listen: impl FnMut(Function, Function)) -> Result<(), JsValue> {
    JsFuture::from(Promise::new(&mut listen)).await.map(drop)
}
