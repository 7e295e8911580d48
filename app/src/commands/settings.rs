//! Launching, the settings, and how the saves are doing.

use crate::declare_commands;
use crate::launch::Launch;
use crate::settings::{Settings, SettingsChanges};
use crate::storage::notice::SaveNotice;

declare_commands! {
    app;

    fn launch() -> Launch {
        Ok(app.launch())
    }

    fn settings() -> Settings {
        Ok(app.preferences.settings(app.players.current()))
    }

    fn change_settings(settings: SettingsChanges) -> () {
        app.preferences.change(settings)
    }

    /// Tags such as `pt-BR`, best first. The system may give any text.
    fn languages() -> Vec<String> {
        Ok(app.preferences.languages(&app.env.device.languages))
    }

    fn take_notices() -> Vec<SaveNotice> {
        Ok(app.saves.take_notices())
    }
}
