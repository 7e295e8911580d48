/** A struck object: a tone that starts at once and dies away. */
export interface Tone {
  hertz: number;
  gain: number;
  seconds: number;
  /** Seconds from now. */
  delay?: number;
  /** Filtered noise around `hertz` instead of a pure tone, for knocks and rattles. */
  noisy?: boolean;
}

/** A running audio context costs CPU even in silence. */
const SLEEP_AFTER_MS = 2500;

let audio: { context: AudioContext; noise: AudioBuffer } | undefined;
let sleepTimer: ReturnType<typeof setTimeout> | undefined;

/** Call from a press: phones start audio only then. Nothing here is awaited, as it may never settle. */
export function wake(): void {
  if (!audio) {
    if (typeof AudioContext === 'undefined') return;
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
    audio = { context, noise };
  }
  const { context } = audio;
  const withoutSound = (): void => {};
  if (context.state !== 'running') context.resume().catch(withoutSound);
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => context.suspend().catch(withoutSound), SLEEP_AFTER_MS);
}

export function strike(tones: Tone[]): void {
  wake();
  // Tones queued on a stopped clock would all sound together when it starts.
  if (audio?.context.state !== 'running') return;
  const { context, noise } = audio;
  for (const { hertz, gain, seconds, delay = 0, noisy } of tones) {
    const start = context.currentTime + delay;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain, start + 0.002);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    const source = noisy
      ? new AudioBufferSourceNode(context, { buffer: noise })
      : new OscillatorNode(context, { frequency: hertz });
    const band = new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz, Q: 3 });
    source.connect(band).connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}
