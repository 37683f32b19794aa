//! System packages, where there is `apt-get` to install them.

use anyhow::{Result, ensure};

use crate::process::{Run, announce, command, find};

pub(crate) fn can_install() -> bool {
    find(&["apt-get"]).is_some()
}

pub(crate) fn install(packages: &[&str]) -> Result<()> {
    ensure!(can_install(), "there is no apt-get");
    announce(format!("Installing {} with apt-get", packages.join(", ")));

    let is_root = command("id").arg("-u").read()? == "0";
    let apt_get = || {
        let mut apt_get = command(if is_root { "env" } else { "sudo" });
        apt_get.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes", "-qq"]);
        apt_get.args(["--option", "DPkg::Lock::Timeout=600"]);
        apt_get
    };
    // One unreachable source fails the update, though the others may have all that is needed.
    if let Err(error) = apt_get().arg("update").run() {
        eprintln!("warning: {error}");
    }
    apt_get().args(["install", "--no-install-recommends"]).args(packages).run()
}
