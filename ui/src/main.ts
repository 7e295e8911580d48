import { mount, unmount } from 'svelte';
import App from './App.svelte';
import { watchDrops } from './features/files/drops';
import { watchArrivals } from './features/files/opening';
import { followLink, watchLinks } from './features/friends/arrivals';
import { prepareMenu } from './features/home/menu.svelte';
import { commands } from './ipc/commands';
import { host, type Ending } from './ipc/host';
import { about, setAbout } from './services/about';
import { watchModality } from './services/input/modality';
import { dropStrayPresses } from './services/input/strays';
import { fetchMessages, language, loadMessages } from './services/messages';
import { navigation } from './services/navigation.svelte';
import { watchNotices } from './services/notices.svelte';
import { afterPaint, loadLater } from './services/paint';
import { attachPlatform } from './services/platform';
import { players } from './services/players.svelte';
import { preferences } from './services/preferences.svelte';
import { ruleNames } from './services/rule-names.svelte';
import { chooseVoice } from './services/speech/announcer';
import Unavailable from './Unavailable.svelte';
import './styles/fonts.css';
import './styles/themes.css';
import './styles/board.css';
import './styles/base.css';

let app: object | undefined;

// No top-level await: the code that is loaded later imports this file's chunk, which Safari gets wrong.
async function start(): Promise<void> {
  // Both at once, so that a launch waits for Rust only once. Whoever takes the menu tells of a failure.
  const [launched, menu] = [commands.launch(), commands.mainMenu()];
  menu.catch(() => undefined);
  // Rust will most likely name the system's language, so that is fetched meanwhile.
  const [launch] = await Promise.all([launched, fetchMessages([...navigator.languages])]);
  setAbout(launch.about);
  navigation.restore();
  preferences.settings = launch.settings;
  ruleNames.all = launch.settings.namedRules;
  players.list = launch.players;
  await loadMessages(launch.languages, { menuOnly: true });
  if (launch.linkWaiting) await followLink();
  preferences.applyToPage();
  watchModality();

  if (launch.folderInUse) {
    mount(Unavailable, { target: document.body, props: { why: 'inUse' } });
  } else {
    chooseVoice(about.host, about.system);
    dropStrayPresses();
    attachPlatform();
    watchDrops();
    if (navigation.current.screen === 'home') prepareMenu(menu);
    // Every other screen's code waits its turn behind this.
    void loadLater(() => language().complete());
    app = mount(App, { target: document.body });
    void afterPaint().then(() => {
      document.documentElement.classList.add('launched');
      return Promise.all([watchNotices(), watchArrivals(), watchLinks(), host.afterLaunch()]);
    });
  }
}

async function end(why: Ending): Promise<void> {
  if (app) await unmount(app);
  if (!language()) await loadMessages([...navigator.languages]);
  mount(Unavailable, { target: document.body, props: { why } });
}

void start();
void host.ended.then(end);
