// Draws the characters that the game's own fonts lack, such as Chinese and emoji, with the fonts of the player's system.

/** An ordinary font may have an emoji too, but in one colour. */
const EMOJI_FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", "Twemoji Mozilla", ';

export class Lettering {
  #context = /** @type {CanvasRenderingContext2D} */ (
    document.createElement('canvas').getContext('2d', {willReadFrequently: true}));
  #text = '';
  #style = {font: '', direction: 'ltr', textAlign: 'left', fillStyle: 'white'};

  /**
   * Gives the text's width, and keeps the text for `paint`.
   * @param {string} text
   * @param {number} size
   * @param {boolean} bold
   * @param {boolean} rightToLeft
   */
  measure(text, size, bold, rightToLeft) {
    this.#text = text;
    this.#style.font = `${bold ? 'bold ' : ''}${size}px ${/\p{Emoji}/u.test(text) ? EMOJI_FONTS : ''}sans-serif`;
    this.#style.direction = rightToLeft ? 'rtl' : 'ltr';
    return Math.ceil(Object.assign(this.#context, this.#style).measureText(text).width);
  }

  /**
   * Gives the bytes B, G, R and A of each pixel.
   * @param {number} x
   * @param {number} baseline
   * @param {number} width
   * @param {number} height
   */
  paint(x, baseline, width, height) {
    // A canvas forgets its style when it gets a size.
    Object.assign(this.#context.canvas, {width, height});
    Object.assign(this.#context, this.#style).fillText(this.#text, x, baseline);
    const bytes = this.#context.getImageData(0, 0, width, height).data;
    for (let i = 0; i < bytes.length; i += 4) [bytes[i], bytes[i + 2]] = [bytes[i + 2], bytes[i]];
    return bytes;
  }
}
