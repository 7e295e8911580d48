//! Facts about this build that the page shows or chooses from.

use serde::Serialize;
use sower_core::{HouseRule, Level, Variant};
use tauri::{AppHandle, Runtime};
use tauri_plugin_opener::OpenerExt;
use ts_rs::TS;

use crate::error::{AppError, Result};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct About {
    version: String,
    /// `linux`, `windows`, `macos` or `ios`.
    system: &'static str,
    support_url: Option<String>,
    variants: Vec<VariantInfo>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct VariantInfo {
    variant: Variant,
    seed_choices: Vec<u8>,
    default_seeds: u8,
    house_rule: Option<HouseRule>,
    /// With up to this many seeds on the board, Mountain's moves are proven best.
    proven_seeds: Option<u8>,
}

fn support_url<R: Runtime>(handle: &AppHandle<R>) -> Option<String> {
    let url = handle.config().plugins.0.get("support")?.get("url")?.as_str()?;
    (!url.is_empty()).then(|| url.to_owned())
}

#[tauri::command(async)]
pub fn about<R: Runtime>(handle: AppHandle<R>) -> About {
    let describe = |&variant: &Variant| VariantInfo {
        variant,
        seed_choices: variant.seed_range().collect(),
        default_seeds: variant.default_seeds(),
        house_rule: variant.house_rule(),
        proven_seeds: Level::proven_seeds(variant),
    };
    About {
        version: handle.package_info().version.to_string(),
        system: std::env::consts::OS,
        support_url: support_url(&handle),
        variants: Variant::ALL.iter().map(describe).collect(),
    }
}

/// Hands the configured address to the system. The page cannot name another.
#[tauri::command(async)]
pub fn open_support<R: Runtime>(handle: AppHandle<R>) -> Result<()> {
    let url = support_url(&handle).ok_or_else(|| AppError::invalid("no support address is set"))?;
    handle.opener().open_url(url, None::<&str>).map_err(AppError::failed)
}
