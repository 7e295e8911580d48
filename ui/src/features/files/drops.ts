import type { AppError } from '../../ipc/bindings';
import { commands } from '../../ipc/commands';
import { about } from '../../services/about';
import { isTextField } from '../../services/input/fields';
import { showError } from '../../services/toast.svelte';
import { whileOpening } from './waiting.svelte';

/** A browser does not say why it could not read what was dropped. It is most often a folder. */
const UNREADABLE: AppError = { kind: 'notRead', cause: 'notAFile' };

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ''));
    reader.onerror = () => reject(UNREADABLE);
    reader.readAsDataURL(blob);
  });
}

async function open(file: File): Promise<void> {
  // One byte too many is enough for Rust to refuse a large file.
  const start = file.slice(0, about.fileLimits.megabytes * 2 ** 20 + 1);
  await whileOpening(commands.receiveFile(file.name, await base64Of(start)));
}

/** Only text for a field is left to the browser, which would go to any other link or file. */
function claim(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files') || !isTextField(event.target))
    event.preventDefault();
}

/** Opens a file that is dropped anywhere on the page, as a double click would. */
export function watchDrops(): void {
  addEventListener('dragover', claim);
  addEventListener('drop', (event) => {
    claim(event);
    const file = event.dataTransfer?.files[0];
    if (file) open(file).catch(showError);
  });
}
