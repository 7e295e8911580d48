import { MediaQuery } from 'svelte/reactivity';
import type { About, Settings, Variant, VariantInfo } from '../ipc/bindings';
import { commands } from '../ipc/commands';
import { Queue } from '../ipc/queue';
import { showError } from './toast.svelte';

const TEXT_SCALE = { normal: 1, large: 1.4, largest: 2 };

const prefersDark = new MediaQuery('prefers-color-scheme: dark');
const prefersContrast = new MediaQuery('prefers-contrast: more');

/** The settings and the facts about this build. `load` finishes before any screen is shown. */
class Preferences {
  settings = $state.raw() as Settings;
  about = $state.raw() as About;
  #saves = new Queue();

  async load(): Promise<void> {
    [this.settings, this.about] = await Promise.all([commands.settings(), commands.about()]);
  }

  /** Takes effect at once. The promise settles when Rust has it too. */
  change(changes: Partial<Settings>): Promise<void> {
    const settings = (this.settings = { ...this.settings, ...changes });
    return this.#saves.run(() => commands.changeSettings(settings)).catch(showError);
  }

  get theme(): 'light' | 'dark' | 'contrast' {
    if (this.settings.theme !== 'system') return this.settings.theme;
    if (prefersContrast.current) return 'contrast';
    return prefersDark.current ? 'dark' : 'light';
  }

  get textScale(): number {
    return TEXT_SCALE[this.settings.textSize];
  }

  info(variant: Variant): VariantInfo {
    return this.about.variants.find((info) => info.variant === variant) as VariantInfo;
  }

  /** Seeds a pit for a new game of `variant`. */
  seeds(variant: Variant): number {
    return this.settings.seeds[variant] ?? this.info(variant).defaultSeeds;
  }

  setSeeds(variant: Variant, seeds: number): Promise<void> {
    return this.change({ seeds: { ...this.settings.seeds, [variant]: seeds } });
  }
}

export const preferences = new Preferences();
