// Plays the sounds that the game has synthesised.

export class Speaker {
  /** @type {Map<number, AudioBuffer>} */
  #sounds = new Map();
  /** @type {AudioContext | null} */
  #context = null;

  /** A browser stays silent until the first key or click. */
  constructor() {
    for (const kind of ['keydown', 'mousedown', 'pointerup']) {
      addEventListener(kind, () => (this.#context ??= new AudioContext()).resume().catch(() => {}), true);
    }
  }

  /**
   * @param {number} number
   * @param {Int16Array} samples Interleaved stereo.
   * @param {number} sampleRate
   */
  keep(number, samples, sampleRate) {
    const sound = new AudioBuffer({numberOfChannels: 2, length: samples.length / 2, sampleRate});
    for (const side of [0, 1]) {
      const channel = sound.getChannelData(side);
      for (let i = 0; i < channel.length; i++) channel[i] = samples[2 * i + side] / 32768;
    }
    this.#sounds.set(number, sound);
  }

  /**
   * @param {number} number
   * @param {number} left
   * @param {number} right
   */
  play(number, left, right) {
    const context = this.#context;
    if (context?.state !== 'running') return;
    const source = new AudioBufferSourceNode(context, {buffer: this.#sounds.get(number)});
    const sides = source.connect(context.createChannelSplitter(2)), both = context.createChannelMerger(2);
    [left, right].forEach((gain, side) => sides.connect(new GainNode(context, {gain}), side).connect(both, 0, side));
    both.connect(context.destination);
    source.start();
  }
}
