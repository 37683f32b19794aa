//! Everything stored, out to a file and back in.

use games_core::store::backup::reminder;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, File};

use super::{
    files::{self, ReadError, Shared},
    wording,
};
use crate::{
    history::with_store,
    shell::{Detail, Host, Hud, Node, Widget, bindings, clock, dom, storage},
};

/// How long an import works before it lets the page draw.
const TURN_MS: f64 = 100.0;

bindings! {
    root ".backup";
    actions {
        Export = "export",
        Share = "share",
        Import = "import",
    }
    fields {
        OUTCOME = "backup-outcome",
        PROGRESS = "backup-progress",
        LEFT_OUT = "left-out",
    }
    flags { CAN_SHARE = "can-share", }
    controls { CHOOSER = "import", }
}

struct Backup {
    host: Host<Self>,
    can_share: bool,
    /// What is being done, if anything.
    progress: Option<String>,
    /// What came of the last export or import.
    outcome: String,
    left_out: Vec<String>,
    /// A backup that took so long to make that the share sheet wants another tap.
    ready_to_share: Option<File>,
}

pub(super) fn mount() {
    let create = |host| {
        let (progress, outcome, left_out, ready_to_share) = Default::default();
        Backup { host, can_share: files::can_share(), progress, outcome, left_out, ready_to_share }
    };
    // A file may have been chosen before this bundle arrived.
    Host::mount(ROOT, create).inspect(|host| host.update(Backup::import_chosen_file));
}

impl Widget for Backup {
    type Action = Action;

    fn act(&mut self, action: Action, _: &Detail) {
        let host = self.host.clone();
        match (action, self.ready_to_share.take()) {
            _ if self.progress.is_some() => {}
            (Action::Import, _) => self.import_chosen_file(),
            (Action::Share, Some(file)) => {
                self.begin("Sharing…", async move { share(&host, file, true).await })
            }
            (Action::Share | Action::Export, _) => {
                self.begin("Making the backup…", export(host, action == Action::Share));
            }
        }
    }

    fn show(&self, hud: &mut Hud) {
        hud.flag(CAN_SHARE, self.can_share);
        hud.enable(Action::Export, self.progress.is_none());
        hud.enable(Action::Share, self.progress.is_none());
        hud.attribute(CHOOSER.part, "aria-disabled", self.progress.as_ref().map(|_| "true"));
        hud.text(PROGRESS, self.progress.as_deref().unwrap_or_default());
        hud.text(OUTCOME, &self.outcome);
        hud.nodes(
            LEFT_OUT,
            self.left_out.iter().map(|fault| Node::new("li").text(fault)).collect(),
        );
    }
}

impl Backup {
    /// Starts some work, which ends in a sentence.
    fn begin(&mut self, progress: &str, work: impl Future<Output = String> + 'static) {
        (self.progress, self.outcome, self.left_out) =
            (Some(progress.into()), String::new(), Vec::new());
        let host = self.host.clone();
        spawn_local(async move {
            let outcome = work.await;
            storage::announce_change();
            host.update(|backup| {
                (backup.progress, backup.outcome) = (None, outcome);
                // One that was chosen meanwhile has waited its turn.
                backup.import_chosen_file();
            });
        });
    }

    /// Empties the chooser, so that choosing the same file again is still a change.
    fn import_chosen_file(&mut self) {
        let Some(chooser) = self.host.find(CHOOSER.part) else { return };
        if let Ok(file) = dom::property(&dom::property(&chooser, "files"), "0").dyn_into() {
            dom::set_property(&chooser, "value", "");
            self.begin("Reading the backup…", import(self.host.clone(), file));
        }
    }
}

async fn export(host: Host<Backup>, is_for_sharing: bool) -> String {
    let made = with_store(async |store| {
        let _ = store.file().await;
        (store.export().await, store.is_cut_off())
    });
    let (pieces, is_partial) = made.await;
    let outcome = match pieces.map(|pieces| files::backup_file(pieces, is_for_sharing)) {
        Ok(Ok(file)) if is_for_sharing => share(&host, file, false).await,
        Ok(Ok(file)) => download(&file),
        Ok(Err(_)) => wording::NOT_SAVED.into(),
        Err(cause) => format!("The backup could not be made, because {cause}."),
    };
    if is_partial { format!("{outcome} {}", wording::PARTIAL_BACKUP) } else { outcome }
}

fn download(file: &File) -> String {
    if files::download(file).is_err() {
        return wording::NOT_SAVED.into();
    }
    reminder::note_backup(&mut storage::local(), clock::today());
    format!("Saved as {}.", file.name())
}

async fn share(host: &Host<Backup>, file: File, is_second_try: bool) -> String {
    match files::share(&file).await {
        Shared::Sent => {
            reminder::note_backup(&mut storage::local(), clock::today());
            format!("Sent {}.", file.name())
        }
        Shared::Dismissed => String::new(),
        Shared::Refused if is_second_try => download(&file),
        Shared::Refused => {
            host.update(|backup| backup.ready_to_share = Some(file));
            "The backup is ready. Press Send a backup again to send it.".into()
        }
    }
}

async fn import(host: Host<Backup>, file: Blob) -> String {
    let bytes = match files::read_backup(&file).await {
        Ok(bytes) => bytes,
        Err(ReadError::Refused(cause)) => return wording::refusal(&cause),
        Err(ReadError::Failed) => {
            return "That file could not be read. Nothing has changed.".into();
        }
    };
    let mut last_turn = clock::now();
    let show_progress = async |percent| {
        // A hidden tab's timers crawl, and it has nothing to draw.
        if clock::now() > last_turn + TURN_MS && !dom::document().hidden() {
            host.update(|backup| {
                backup.progress = Some(format!("Checking and adding… {percent}%"))
            });
            TimeoutFuture::new(0).await;
            last_turn = clock::now();
        }
    };
    let imported = with_store(async |store| match store.is_cut_off() {
        true => None,
        false => Some(store.import(&bytes, show_progress).await),
    });
    let report = match imported.await {
        Some(Ok(report)) => report,
        Some(Err(cause)) => return wording::refusal(&cause),
        None => return wording::CUT_OFF.into(),
    };
    storage::request_persistence(drop);
    host.update(|backup| backup.left_out = wording::left_out(&report));
    wording::imported(&report)
}
