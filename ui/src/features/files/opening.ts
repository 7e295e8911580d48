import { listen } from '@tauri-apps/api/event';
import { navigation } from '../../services/navigation.svelte';
import { asAppError } from '../../ipc/commands';
import { library } from '../../ipc/library';
import { t } from '../../services/describe';

/** Shows the file that has been opened, or goes where the reason why not can be read at leisure. */
function arrive(refusal?: string): void {
  navigation.go(refusal ? { screen: 'files', refusal } : { screen: 'opened' });
}

/** Asks for a file and shows it. */
export async function openFile(): Promise<void> {
  try {
    if (await library.openFile(t.files.openDialog)) arrive();
  } catch (thrown) {
    arrive(t.app.error(asAppError(thrown)));
  }
}

/** Shows the file that the system has handed over, if any, and those it hands over later. */
export async function watchArrivals(): Promise<void> {
  const take = async (): Promise<void> => {
    const arrival = await library.takeArrival();
    if (!arrival) return;
    const { name, error } = arrival;
    arrive(error ? t.files.refused(name, t.app.error(error)) : undefined);
  };
  await listen('file-arrived', take);
  await take();
}
