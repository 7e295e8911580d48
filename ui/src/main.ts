import { mount } from 'svelte';
import App from './App.svelte';
import { watchNotices } from './app/messages.svelte';
import { watchModality } from './app/modality';
import { preferences } from './app/preferences.svelte';
import { attachPlatform } from './platform';
import { watchArrivals } from './files/opening';
import { chooseVoice } from './speech/announcer';
import './styles/fonts.css';
import './styles/themes.css';
import './styles/base.css';

await preferences.load();
chooseVoice(preferences.about.system);
watchModality();
attachPlatform(preferences.about.system);
mount(App, { target: document.body });
await Promise.all([watchNotices(), watchArrivals()]);
