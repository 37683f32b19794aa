//! The two scripts at the site's root that know which release this is.

use std::collections::BTreeMap;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::files::Files;
use crate::workspace;

/// Only crawlers ask for the picture. Having `mend.js` must prove that the host can be reached.
const ONLINE_ONLY: [&str; 2] = ["mend.js", "preview.png"];

/// Adds `mend.js` and `service-worker.js` to a site that is otherwise complete.
pub(super) fn add_scripts(site: &mut Files, app_folder: &str, works_offline: bool) -> Result<()> {
    let script = |name: &str| workspace::read_text(format!("www/scripts/{name}.js"));
    site.add("mend.js", format!("const HOST_APP = {};\n\n{}", json!(app_folder), script("mend")?));

    let worker = if works_offline {
        let files = digests(site)?;
        let release = json!({ "id": site.fingerprint(), "app": app_folder, "files": files });
        format!("const RELEASE = {release:#};\n\n{}", script("service-worker/service-worker")?)
    } else {
        // Merely leaving it out would keep a browser on the build that it already has.
        script("service-worker/retire")?
    };
    site.add("service-worker.js", worker);
    Ok(())
}

/// The SHA-256 digest of each file that is kept for offline play, by its address.
fn digests(site: &Files) -> Result<BTreeMap<&str, String>> {
    let mut digests = BTreeMap::new();
    for path in site.paths().filter(|path| !ONLINE_ONLY.contains(path)) {
        let address = path.strip_suffix("index.html").unwrap_or(path);
        digests.insert(address, BASE64_STANDARD.encode(Sha256::digest(site.get(path)?)));
    }
    Ok(digests)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(works_offline: bool) -> Files {
        let mut site = Files::default();
        site.add("about/index.html", "abc");
        site.add("preview.png", "");
        add_scripts(&mut site, "app-1/", works_offline).unwrap();
        site
    }

    #[test]
    fn the_service_worker_is_given_the_digest_of_each_file_to_keep() {
        let site = site(true);
        let script = site.text("service-worker.js").unwrap();
        let (release, _) = script.trim_start_matches("const RELEASE = ").split_once(';').unwrap();
        let release: serde_json::Value = serde_json::from_str(release).unwrap();
        // SHA-256 of "abc" is the standard's own example.
        let files = json!({ "about/": "ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=" });
        assert_eq!(release["files"], files);
    }

    #[test]
    fn a_build_without_one_retires_the_last() {
        assert!(site(false).text("service-worker.js").unwrap().contains("unregister()"));
    }
}
