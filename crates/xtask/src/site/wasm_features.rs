//! Holds a bundle to the WebAssembly that the oldest browsers run, whatever the compiler's default.

use anyhow::{Context, Result};
use wasmparser::{Validator, WasmFeatures};

/// Safari 16.4 was the last of them to complete WebAssembly 2.0.
pub(super) fn check(wasm: &[u8]) -> Result<()> {
    let mut validator = Validator::new_with_features(WasmFeatures::WASM2);
    validator.validate_all(wasm).map(drop).context("it needs more than WebAssembly 2.0")
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{MemorySection, MemoryType, Module};

    use super::*;

    fn with_memory(memory64: bool) -> Vec<u8> {
        let memory =
            MemoryType { minimum: 1, maximum: None, memory64, shared: false, page_size_log2: None };
        let mut module = Module::new();
        module.section(MemorySection::new().memory(memory));
        module.finish()
    }

    #[test]
    fn a_later_feature_is_refused() {
        assert!(check(&with_memory(false)).is_ok());
        assert!(check(&with_memory(true)).is_err());
    }
}
