//! Taking turns at the archive, within a page and between tabs.

use std::cell::Cell;

use games_core::store::archive::Store;
use js_sys::{Function, Promise};
use wasm_bindgen::{JsCast, JsValue, prelude::Closure};
use wasm_bindgen_futures::JsFuture;

use super::IndexedDb;
use crate::shell::{clock, dom, storage};

const LOCK: &str = "fairground-archive";

thread_local!(static LATEST_TURN: Cell<Option<Promise>> = const { Cell::new(None) });

/// Does some work on all that this browser keeps, once no other page is at it.
pub(crate) async fn with_store<T>(work: impl AsyncFnOnce(&mut Store<IndexedDb>) -> T) -> T {
    let _turn = Turn::wait().await;
    let archive = IndexedDb::open().await;
    work(&mut Store::new(&mut storage::local(), archive, clock::today())).await
}

/// It ends when it is dropped, or when its page goes.
struct Turn {
    end: Function,
}

impl Turn {
    async fn wait() -> Self {
        let (ended, end) = signal();
        let locks = dom::property(&dom::window().navigator(), "locks");
        let begun = match dom::property(&locks, "request").dyn_into::<Function>() {
            Ok(request) => {
                let (begun, begin) = signal();
                let refused = begin.clone();
                let hold =
                    Closure::once_into_js(move || begin.call0(&JsValue::NULL).map(|_| ended));
                let asked = request.call2(&locks, &LOCK.into(), &hold).map(Promise::from);
                // A browser that blocks storage refuses locks too, and has nothing to guard.
                let asked = asked.unwrap_or_else(|error| Promise::reject(&error));
                dom::when_settled(&asked, move |_| drop(refused.call0(&JsValue::NULL)));
                Some(begun)
            }
            // A site served without HTTPS has no locks, and can only order its own page's work.
            Err(_) => LATEST_TURN.replace(Some(ended)),
        };
        if let Some(begun) = begun {
            let _ = JsFuture::from(begun).await;
        }
        Self { end }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let _ = self.end.call0(&JsValue::NULL);
    }
}

/// A promise, and the function that fulfils it.
fn signal() -> (Promise, Function) {
    let mut fulfil = JsValue::UNDEFINED.unchecked_into();
    (Promise::new(&mut |resolve, _| fulfil = resolve), fulfil)
}
