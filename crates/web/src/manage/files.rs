//! Files in and out of the browser.

use games_core::store::backup::{self, BackupError};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FilePropertyBag, HtmlElement, ShareData, Url};

use crate::shell::{clock, dom};

/// Enough to tell a backup from a photo.
const BEGINNING_BYTES: i32 = 64;

pub(super) enum ReadError {
    Refused(BackupError),
    /// The browser could not read it.
    Failed,
}

pub(super) enum Shared {
    Sent,
    Dismissed,
    /// The tap that asked for it is too long ago, or the sheet will not take it.
    Refused,
}

/// Reads a file, unless its size or its first bytes rule it out.
pub(super) async fn read_backup(file: &Blob) -> Result<Vec<u8>, ReadError> {
    let beginning = file.slice_with_i32_and_i32(0, BEGINNING_BYTES).or(Err(ReadError::Failed))?;
    backup::check_beginning(file.size() as usize, &bytes(&beginning).await?)
        .map_err(ReadError::Refused)?;
    bytes(file).await
}

async fn bytes(file: &Blob) -> Result<Vec<u8>, ReadError> {
    let buffer = JsFuture::from(file.array_buffer()).await.or(Err(ReadError::Failed))?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// Chrome's share sheet takes plain text, and no JSON.
pub(super) fn backup_file(pieces: Vec<String>, is_for_sharing: bool) -> Result<File, JsValue> {
    let (ending, kind) =
        if is_for_sharing { ("txt", "text/plain") } else { ("json", "application/json") };
    let options = FilePropertyBag::new();
    options.set_type(kind);
    let parts: Array = pieces.into_iter().map(JsValue::from).collect();
    File::new_with_str_sequence_and_options(
        &parts,
        &format!("fairground-{}.{ending}", clock::today()),
        &options,
    )
}

pub(super) fn download(file: &File) -> Result<(), JsValue> {
    let link = dom::document().create_element("a")?;
    link.set_attribute("href", &Url::create_object_url_with_blob(file)?)?;
    link.set_attribute("download", &file.name())?;
    link.unchecked_ref::<HtmlElement>().click();
    Ok(())
}

/// Whether there is a share sheet that takes files.
pub(super) fn can_share() -> bool {
    let navigator = dom::window().navigator();
    let takes = |sample: File| navigator.can_share_with_data(&share_data(&sample));
    dom::property(&navigator, "canShare").is_function()
        && backup_file(vec!["{}".into()], true).is_ok_and(takes)
}

pub(super) async fn share(file: &File) -> Shared {
    match JsFuture::from(dom::window().navigator().share_with_data(&share_data(file))).await {
        Ok(_) => Shared::Sent,
        Err(error) if dom::property(&error, "name") == "AbortError" => Shared::Dismissed,
        Err(_) => Shared::Refused,
    }
}

fn share_data(file: &File) -> ShareData {
    let data = ShareData::new();
    dom::set_property(&data, "files", Array::of1(file));
    data
}
