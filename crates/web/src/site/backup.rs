//! Everything stored, out to a file and back in.

use games_core::store::backup::{self, BackupError};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

use super::catalogue;
use crate::shell::{Detail, Host, Hud, Widget, bindings, clock, dom, format, settings, storage};

bindings! {
    root ".stats";
    actions {
        Export = "export",
        Import = "import",
    }
    fields {
        SET_ASIDE = "aside",
        OUTCOME = "backup-outcome",
    }
    flags { HAS_SET_ASIDE = "aside", }
    controls { CHOOSER = "import", }
}

struct Backup {
    host: Host<Self>,
    /// What came of the last export or import.
    outcome: String,
}

pub(super) fn mount() {
    if let Some(host) = Host::mount(ROOT, |host| Backup { host, outcome: String::new() }) {
        catalogue::keep_current(&host);
    }
}

impl Widget for Backup {
    type Action = Action;

    fn act(&mut self, action: Action, _: &Detail) {
        match action {
            Action::Export => {
                self.outcome = match export() {
                    Ok(name) => format!("Saved as {name}."),
                    Err(_) => "This browser would not save the file.".into(),
                }
            }
            Action::Import => match self.take_chosen_file() {
                Some(file) if file.size() > backup::MAX_BYTES as f64 => {
                    self.outcome = refusal(BackupError::TooLarge);
                }
                Some(file) => import(self.host.clone(), &file),
                None => {}
            },
        }
    }

    fn show(&self, hud: &mut Hud) {
        let set_aside = backup::set_aside_count(&storage::local());
        hud.flag(HAS_SET_ASIDE, set_aside > 0);
        hud.text(SET_ASIDE, format::count(set_aside, "damaged item"));
        hud.text(OUTCOME, &self.outcome);
    }
}

impl Backup {
    /// Empties the chooser, so that choosing the same file again is still a change.
    fn take_chosen_file(&self) -> Option<Blob> {
        let chooser = self.host.find(CHOOSER.part)?;
        let file = dom::property(&dom::property(&chooser, "files"), "0").dyn_into().ok();
        dom::set_property(&chooser, "value", "");
        file
    }
}

fn export() -> Result<String, JsValue> {
    let (name, kind) = (format!("fairground-{}.json", clock::today()), BlobPropertyBag::new());
    kind.set_type("application/json");
    let parts = Array::of1(&backup::export(&storage::local()).into());
    let file = Blob::new_with_str_sequence_and_options(&parts, &kind)?;
    let link = dom::document().create_element("a")?;
    link.set_attribute("href", &Url::create_object_url_with_blob(&file)?)?;
    link.set_attribute("download", &name)?;
    link.unchecked_ref::<HtmlElement>().click();
    Ok(name)
}

fn import(host: Host<Backup>, file: &Blob) {
    dom::when_settled(&file.array_buffer(), move |contents| {
        let outcome = match contents {
            Ok(bytes) => merge(&Uint8Array::new(&bytes).to_vec()),
            Err(_) => "That file could not be read. Nothing has changed.".into(),
        };
        host.controls().restore();
        settings::apply_theme();
        host.update(|backup| backup.outcome = outcome);
        catalogue::announce_stored();
    });
}

fn merge(bytes: &[u8]) -> String {
    match backup::import(&mut storage::local(), bytes) {
        Ok(added) if added == Default::default() => {
            "Everything in that backup is here already.".into()
        }
        Ok(added) => {
            storage::ask_to_persist();
            let counts = [
                (added.results, "result"),
                (added.saves, "saved game"),
                (added.settings, "setting"),
            ];
            format!(
                "Added {}.",
                format::list(counts.map(|(count, noun)| format::count(count, noun)))
            )
        }
        Err(cause) => refusal(cause),
    }
}

fn refusal(cause: BackupError) -> String {
    format!("That file was not imported, because {cause}. Nothing has changed.")
}
