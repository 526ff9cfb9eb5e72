//! The calls into `web/src/check/worker/host.ts`. `sandbox/protocol.ts` describes their JSON.

use std::time::Duration;

use gridpaths_check::{Missing, budget};
use js_sys::Promise;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// Compiles and runs solutions in the sandbox. The work begins when a method is called.
    pub type Host;

    #[wasm_bindgen(method)]
    pub(crate) fn now(this: &Host) -> f64;

    #[wasm_bindgen(method)]
    fn compile(this: &Host, compilation: &str, seconds: f64) -> Promise;

    #[wasm_bindgen(method)]
    pub(crate) fn define(this: &Host, program: &str) -> u32;

    #[wasm_bindgen(method)]
    pub(crate) fn load(this: &Host, program: u32, seconds: f64) -> Promise;

    #[wasm_bindgen(method, js_name = isLoaded)]
    pub(crate) fn is_loaded(this: &Host, program: u32) -> bool;

    #[wasm_bindgen(method)]
    pub(crate) fn run(
        this: &Host,
        input: &str,
        argument: &str,
        seconds: f64,
        supplies_files: bool,
    ) -> Promise;

    /// Hands over the `Outcome` of `engine.ts`, before a repair is searched for.
    #[wasm_bindgen(method, js_name = onOutcome)]
    pub(crate) fn on_outcome(this: &Host, outcome: &str);

    #[wasm_bindgen(method, js_name = onEdits)]
    pub(crate) fn on_edits(this: &Host, tried: usize);
}

/// Why a check ends before its report.
pub(crate) enum Stop {
    /// The solution has used something that a browser lacks.
    Lacks(Missing),
    /// The sandbox has failed.
    Broken(String),
}

impl Stop {
    pub(crate) fn into_error(self) -> JsError {
        match self {
            Self::Lacks(missing) => JsError::new(&format!("{missing:?}")),
            Self::Broken(cause) => JsError::new(&cause),
        }
    }
}

/// What came of loading or running a solution.
#[derive(Deserialize)]
pub(crate) struct Finished {
    pub(crate) kind: Ending,
    pub(crate) text: String,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    seconds: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ending {
    Line,
    Exit,
    Died,
    Lacks,
    Unsupported,
    Timeout,
    Hoarding,
    Memory,
}

/// What came of compiling.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase", tag = "kind", content = "text")]
pub(crate) enum Compiled {
    Built,
    Rejected(String),
    Unsupported(String),
    Exhausted,
}

impl Compiled {
    pub(crate) async fn by(host: &Host, compilation: &Value) -> Result<Self, Stop> {
        reply_to(host.compile(&compilation.to_string(), budget::COMPILING.as_secs_f64())).await
    }
}

impl Finished {
    pub(crate) async fn of(work: Promise) -> Result<Self, Stop> {
        reply_to(work).await
    }

    pub(crate) fn elapsed(&self) -> Duration {
        Duration::try_from_secs_f64(self.seconds).unwrap_or_default()
    }
}

/// Reads the JSON that a promise gives.
async fn reply_to<Reply: DeserializeOwned>(work: Promise) -> Result<Reply, Stop> {
    let broken = |thrown| Stop::Broken(js_sys::Error::from(thrown).message().into());
    let text = JsFuture::from(work).await.map_err(broken)?.as_string().unwrap_or_default();
    serde_json::from_str(&text).map_err(|error| Stop::Broken(error.to_string()))
}
