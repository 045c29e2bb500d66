// Keys by their position, and text from keys, input methods, on-screen keyboards and the clipboard.

/** @param {string} names */
const words = names => names.split(' ');
/**
 * @param {string} prefix
 * @param {Iterable<string | number>} ends
 */
const prefixed = (prefix, ends) => [...ends].map(end => prefix + end);
/** @param {number} first */
const twelveFrom = first => Array.from({length: 12}, (_, i) => first + i);

/** Runs of the DOM's codes, each after the USB HID usage of its first. */
const USAGES = new Map(/** @type {[number, string[]][]} */ ([
  [4, [...prefixed('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'), ...prefixed('Digit', '1234567890'),
    ...words('Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash')]],
  [51, [...words('Semicolon Quote Backquote Comma Period Slash CapsLock'), ...prefixed('F', twelveFrom(1)),
    ...words('PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown'),
    ...prefixed('Arrow', words('Right Left Down Up')), 'NumLock',
    ...prefixed('Numpad', [...words('Divide Multiply Subtract Add Enter'), ...'1234567890', 'Decimal']),
    ...words('IntlBackslash ContextMenu Power NumpadEqual'), ...prefixed('F', twelveFrom(13))]],
  [135, words('IntlRo KanaMode IntlYen')],
  [224, words('ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight')],
]).flatMap(([first, codes]) => codes.map((code, i) => [code, first + i])));

/** Rule K11: a key that the system has turned into one of these, as Caps Lock into Escape, is that key. */
const NAMED = new Map([['Escape', 'Escape'], ['Tab', 'Tab'], ['Backspace', 'Backspace'], ['Control', 'ControlLeft']]);
/** It fits an input_event, whatever the characters. */
const MOST_CHARACTERS = 60;

export class Keyboard {
  /** What was pasted last. A page cannot read the clipboard at any other time. */
  clipboard = '';
  #typing = false;
  /** @type {Map<number, string>} */
  #labels = new Map();
  /** @type {Set<number>} */
  #held = new Set();
  #events;
  #field;
  #display;

  /**
   * @param {import('./events.js').Events} events
   * @param {HTMLTextAreaElement} field Unseen, and focused while the game wants text, so that input methods work.
   * @param {import('./display.js').Display} display
   * @param {() => boolean} pageHasKeys Whether one of the page's own windows is open.
   */
  constructor(events, field, display, pageHasKeys) {
    this.#events = events;
    this.#field = field;
    this.#display = display;
    addEventListener('keydown', event => pageHasKeys() || this.#press(event));
    addEventListener('keyup', event => this.#release(event));
    addEventListener('blur', () => this.#letGo());
    addEventListener('focus', () => this.#readLayout());
    document.addEventListener('paste', event => {
      this.clipboard = event.clipboardData?.getData('text/plain') ?? '';
      event.preventDefault();
    });
    field.addEventListener('compositionupdate', event => events.add('composition', {text: event.data}));
    field.addEventListener('compositionend', event => {
      this.#commit(event.data);
      field.value = '';
    });
    field.addEventListener('beforeinput', event => this.#edit(event));
    // A phone shows its keyboard only for a focus that comes from a touch.
    display.canvas.addEventListener('pointerup', () => this.#typing && field.focus({preventScroll: true}));
    this.#readLayout();
  }

  /** @param {boolean} on */
  setTyping(on) {
    if (on === this.#typing) return;
    this.#typing = on;
    if (on) this.#field.focus({preventScroll: true});
    else this.#field.blur();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} height
   */
  placeCaret(x, y, height) {
    const density = this.#display.density;
    this.#field.style.translate = `${x / density}px ${y / density}px`;
    this.#field.style.height = `${height / density}px`;
  }

  /** @param {KeyboardEvent} event */
  #usageOf(event) {
    const remapped = !event.code.startsWith(event.key) && NAMED.get(event.key);
    return USAGES.get(remapped || event.code || event.key) ?? 0;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const forInputMethod = event.isComposing || ['Process', 'Unidentified'].includes(event.key);
    if (forInputMethod && this.#typing) return;
    const usage = this.#usageOf(event), control = event.ctrlKey || event.metaKey;
    const character = [...event.key].length === 1 ? event.key : '';
    if (character && !control && !event.altKey && !event.shiftKey && !event.getModifierState('AltGraph')) {
      this.#label(usage, character);
    }
    if (usage) {
      this.#held.add(usage);
      this.#events.add('key', {code: usage, value: event.repeat ? 2 : 1}, event);
    }
    if (character && (!control || event.getModifierState('AltGraph'))) this.#events.add('text', {text: character});
    const pastes = (control && (event.key.toLowerCase() === 'v' || event.code === 'KeyV')) ||
        (event.shiftKey && event.code === 'Insert');
    if (!pastes && !(event.key === 'Dead' && this.#typing)) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #release(event) {
    const usage = this.#usageOf(event);
    if (!this.#held.delete(usage)) return;
    this.#events.add('key', {code: usage, value: 0}, event);
    // Firefox opens its menu when Alt is let go.
    event.preventDefault();
    // A Mac reports no release for the keys that were pressed with Command.
    if (event.key !== 'Meta') return;
    for (const code of this.#held) this.#events.add('key', {code, value: 0}, event);
    this.#held.clear();
  }

  #letGo() {
    this.#held.clear();
    this.#events.add('focus lost');
  }

  /** @param {string} text */
  #commit(text) {
    const characters = [...text];
    this.#events.add('composition');
    while (characters.length) this.#events.add('text', {text: characters.splice(0, MOST_CHARACTERS).join('')});
  }

  /**
   * An on-screen keyboard edits the field without keys.
   * @param {InputEvent} event
   */
  #edit(event) {
    if (event.isComposing || event.inputType.includes('Composition')) return;
    event.preventDefault();
    const code = USAGES.get({deleteContentBackward: 'Backspace', insertLineBreak: 'Enter'}[event.inputType] ?? '');
    if (code) for (const value of [1, 0]) this.#events.add('key', {code, value}, event);
    else if (event.data) this.#commit(event.data);
  }

  /**
   * @param {number} usage
   * @param {string} character
   */
  #label(usage, character) {
    const label = character.toLowerCase();
    if (!usage || this.#labels.get(usage) === label) return;
    this.#labels.set(usage, label);
    this.#events.add('key label', {code: usage, value: label.codePointAt(0)});
  }

  /** Only Chromium tells the whole layout. Elsewhere each key's label is learnt when it is first pressed. */
  async #readLayout() {
    /** @type {Map<string, string> | undefined} */
    const layout = await /** @type {any} */ (navigator).keyboard?.getLayoutMap?.().catch(() => undefined);
    for (const [code, character] of layout ?? []) this.#label(USAGES.get(code) ?? 0, character);
  }
}
