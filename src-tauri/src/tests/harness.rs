//! A running app that tests call as the page does.

use std::path::Path;

use serde_json::{Value, json};
use tauri::test::{
    INVOKE_KEY, MockRuntime, get_ipc_response, mock_builder, mock_context, noop_assets,
};
use tauri::webview::InvokeRequest;
use tauri::{Manager, WebviewWindow, WebviewWindowBuilder};

use crate::app::App;

pub struct Sower {
    pub app: tauri::App<MockRuntime>,
    window: WebviewWindow<MockRuntime>,
}

impl Sower {
    /// Launches with `dir` as the folder of saves.
    pub fn launch(dir: &Path) -> Self {
        let app = crate::with_commands(mock_builder()).build(mock_context(noop_assets())).unwrap();
        app.manage(App::open(app.handle(), dir.to_owned(), dir.join("cache")));
        let window = WebviewWindowBuilder::new(&app, "main", Default::default()).build().unwrap();
        Self { app, window }
    }

    pub fn try_call(&self, command: &str, args: Value) -> Result<Value, Value> {
        let origin = if cfg!(windows) { "http://tauri.localhost" } else { "tauri://localhost" };
        let request = InvokeRequest {
            cmd: command.into(),
            callback: tauri::ipc::CallbackFn(0),
            error: tauri::ipc::CallbackFn(1),
            url: origin.parse().unwrap(),
            body: args.into(),
            headers: Default::default(),
            invoke_key: INVOKE_KEY.into(),
        };
        get_ipc_response(&self.window, request).map(|body| body.deserialize().unwrap())
    }

    pub fn call(&self, command: &str, args: Value) -> Value {
        self.try_call(command, args).unwrap_or_else(|error| panic!("{command}: {error}"))
    }

    /// The main table.
    pub fn view(&self) -> Value {
        self.call("table_view", json!({"table": "main"}))
    }

    /// The arguments that name the main table as it stands.
    pub fn now(&self) -> Value {
        json!({"table": "main", "revision": self.view()["revision"]})
    }

    pub fn moves(&self) -> String {
        self.view()["record"]["moves"].as_str().unwrap().to_owned()
    }

    pub fn new_game(&self, variant: &str, opponent: Value) -> Value {
        let choice = json!({"variant": variant, "houseRule": null, "opponent": opponent});
        self.call("new_game", json!({"choice": choice}))
    }

    pub fn play(&self, letters: &str) {
        for letter in letters.chars() {
            let mut args = self.now();
            args["pit"] = json!(sower_core::Pit::try_from(letter).unwrap());
            self.call("play", args);
        }
    }

    pub fn notices(&self) -> Value {
        self.call("take_notices", json!({}))
    }
}

pub fn friend() -> Value {
    json!({"kind": "friend"})
}

pub fn machine(level: &str, person: &str) -> Value {
    json!({"kind": "machine", "level": level, "person": person})
}
