//! Running things in a browser.

use std::process::Command;

use anyhow::Result;
use serde_json::json;

use crate::process::Run;
use crate::tools::browsers::{
    CHROMEDRIVER, CHROMIUM, FIREFOX, GECKODRIVER, HEADLESS_CHROMIUM, Program, WEBKIT_DRIVER, XVFB,
};
use crate::tools::node::Node;
use crate::tools::wasm::Toolchain;
use crate::workspace;

#[derive(Clone, Copy)]
pub(crate) enum Browser {
    Chromium,
    Firefox,
}

/// Playwright, set to run one project of `playwright.config.js` against `dist/`.
pub(crate) fn playwright(project: &str) -> Result<Command> {
    let programs: &[Program] = match project {
        "webkit" => &[WEBKIT_DRIVER, XVFB],
        "firefox" => &[FIREFOX, GECKODRIVER],
        "browser" => &[HEADLESS_CHROMIUM],
        _ => &[CHROMIUM],
    };
    let mut playwright = Node::get()?.command(&format!("playwright test --project={project}"));
    for program in programs {
        playwright.env(program.setting, program.get()?);
    }
    Ok(playwright)
}

/// Runs the golden tests as WebAssembly: seeds and dates must give the boards they give natively.
pub(crate) fn golden_tests(browser: Browser) -> Result<()> {
    let (capabilities, driver) = match browser {
        Browser::Chromium => {
            let flags: Vec<String> =
                serde_json::from_slice(&workspace::read("tests/tools/chromium-flags.json")?)?;
            let options = json!({ "binary": CHROMIUM.get()?, "args": flags });
            (json!({ "goog:chromeOptions": options }), CHROMEDRIVER)
        }
        Browser::Firefox => {
            let off_the_network = json!({ "network.dns.disabled": true });
            let options = json!({ "binary": FIREFOX.get()?, "prefs": off_the_network });
            (json!({ "moz:firefoxOptions": options }), GECKODRIVER)
        }
    };
    let capabilities_file = workspace::path("target/wasm/webdriver.json");
    workspace::write(&capabilities_file, capabilities.to_string())?;

    Toolchain::get()?
        .with_wasm_bindgen()?
        .cargo("test --package games-core --test golden")
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", "wasm-bindgen-test-runner")
        .env("WASM_BINDGEN_USE_BROWSER", "1")
        .env("WASM_BINDGEN_TEST_TIMEOUT", "300")
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities_file)
        // The runner takes whichever driver it finds named first.
        .env_remove(CHROMEDRIVER.setting)
        .env_remove(GECKODRIVER.setting)
        .env(driver.setting, driver.get()?)
        .run()
}
