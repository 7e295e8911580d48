// Writes ui/dist, for the app crate's build script and the Tauri CLI.
import { buildUi } from './lib/toolchain';

buildUi();
