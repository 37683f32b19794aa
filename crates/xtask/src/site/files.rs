//! A folder held in memory, so that `dist/` is replaced only by a build that has succeeded.

use std::collections::BTreeMap;
use std::fs;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

use crate::workspace;

/// File contents by path, with `/` between folders.
#[derive(Default)]
pub(crate) struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    pub(crate) fn add(&mut self, path: impl Into<String>, contents: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), contents.into());
    }

    /// Adds a file of the checkout under its own name.
    pub(crate) fn copy(&mut self, folder: &str, name: &str) -> Result<()> {
        self.add(name, workspace::read(format!("{folder}/{name}"))?);
        Ok(())
    }

    pub(crate) fn add_folder(&mut self, prefix: &str, folder: Files) {
        self.0.extend(folder.0.into_iter().map(|(path, data)| (format!("{prefix}{path}"), data)));
    }

    pub(crate) fn get(&self, path: &str) -> Result<&[u8]> {
        Ok(self.0.get(path).with_context(|| format!("{path} was not built"))?)
    }

    pub(crate) fn text(&self, path: &str) -> Result<&str> {
        str::from_utf8(self.get(path)?).with_context(|| format!("{path} is not UTF-8"))
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub(crate) fn into_texts(self) -> Result<Vec<(String, String)>> {
        self.0.into_iter().map(|(path, bytes)| Ok((path, String::from_utf8(bytes)?))).collect()
    }

    /// Twelve hex digits that change when any path or content does.
    pub(crate) fn fingerprint(&self) -> String {
        let mut hash = Sha256::new();
        for (path, contents) in &self.0 {
            hash.update(format!("{path}\n{}\n", contents.len()));
            hash.update(contents);
        }
        format!("{:.12x}", hash.finalize())
    }

    /// Makes `folder` hold exactly these files.
    pub(crate) fn replace_folder(&self, folder: &str) -> Result<()> {
        let folder = workspace::path(folder);
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        self.0.iter().try_for_each(|(path, contents)| workspace::write(folder.join(path), contents))
    }

    /// A `.tar.gz` that unpacks to `folder`.
    pub(crate) fn archive(&self, folder: &str) -> Result<Vec<u8>> {
        let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
        for (path, contents) in &self.0 {
            let mut header = tar::Header::new_gnu();
            header.set_size(contents.len() as u64);
            header.set_mode(0o644);
            // Hosts derive Last-Modified from this, so it must differ between releases.
            header.set_mtime(UNIX_EPOCH.elapsed()?.as_secs());
            archive.append_data(&mut header, format!("{folder}/{path}"), contents.as_slice())?;
        }
        Ok(archive.into_inner()?.finish()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fingerprint(path: &str, contents: &str) -> String {
        let mut files = Files::default();
        files.add(path, contents);
        files.fingerprint()
    }

    #[test]
    fn the_fingerprint_follows_names_and_contents() {
        assert_eq!(fingerprint("a", "bc").len(), 12);
        assert_eq!(fingerprint("a", "bc"), fingerprint("a", "bc"));
        assert_ne!(fingerprint("a", "bc"), fingerprint("a", "bd"));
        assert_ne!(fingerprint("a", "bc"), fingerprint("z", "bc"));
    }
}
