import type { LucideIcon } from '@lucide/svelte';
import Bird from '@lucide/svelte/icons/bird';
import Cat from '@lucide/svelte/icons/cat';
import Dog from '@lucide/svelte/icons/dog';
import Fish from '@lucide/svelte/icons/fish';
import Flower from '@lucide/svelte/icons/flower';
import Moon from '@lucide/svelte/icons/moon';
import Rabbit from '@lucide/svelte/icons/rabbit';
import Snail from '@lucide/svelte/icons/snail';
import Squirrel from '@lucide/svelte/icons/squirrel';
import Star from '@lucide/svelte/icons/star';
import Sun from '@lucide/svelte/icons/sun';
import Turtle from '@lucide/svelte/icons/turtle';
import type { Portrait } from '../../ipc/bindings';

/** The pictures that a player can choose from. */
export const PORTRAITS: Record<Portrait, { icon: LucideIcon; colour: string }> = {
  sun: { icon: Sun, colour: '#b8620b' },
  moon: { icon: Moon, colour: '#34477d' },
  star: { icon: Star, colour: '#6b4696' },
  flower: { icon: Flower, colour: '#b23a62' },
  bird: { icon: Bird, colour: '#1f74a8' },
  cat: { icon: Cat, colour: '#a8431a' },
  dog: { icon: Dog, colour: '#75502b' },
  fish: { icon: Fish, colour: '#117a80' },
  rabbit: { icon: Rabbit, colour: '#8a5a78' },
  snail: { icon: Snail, colour: '#74701f' },
  squirrel: { icon: Squirrel, colour: '#9c3229' },
  turtle: { icon: Turtle, colour: '#35753c' },
};

export const PORTRAIT_NAMES = Object.keys(PORTRAITS) as Portrait[];
