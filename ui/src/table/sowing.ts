import type { Scene } from '../board/scene.svelte';
import { planTurn } from '../board/timeline';
import type { MoveEvent, Variant } from '../ipc/bindings';
import { infoOf } from '../services/about';
import { preferences } from '../services/preferences.svelte';
import { feedback } from '../services/sound/feedback';

/** Shows some moves in a row, each given as its events, at the player's speed and with sound. */
export function sowOn(scene: Scene, moves: MoveEvent[][], variant: Variant): Promise<void> {
  const { geometry, material } = infoOf(variant);
  return scene.play(planTurn(moves, preferences.settings.speed, geometry), (cue) => {
    if (cue.kind === 'drop') feedback.drop(material, (scene.counts[cue.to] ?? 0) > 1);
    else if (cue.kind === 'gather') feedback.pour(material, cue.seeds);
    else if (cue.kind === 'callout' && cue.event.kind === 'extraMove') feedback.extraMove();
  });
}
