// Asks the player for a yes or a no. The browser's confirm() would stop the page, and an online match with it.

/**
 * @param {string} text
 * @param {string} yes The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function ask(text, yes) {
  const dialog = Object.assign(document.createElement('dialog'), {className: 'question'});
  const form = Object.assign(document.createElement('form'), {method: 'dialog'});
  form.append(Object.assign(document.createElement('button'), {textContent: yes, value: 'yes'}),
      Object.assign(document.createElement('button'), {textContent: 'Cancel', autofocus: true}));
  dialog.append(Object.assign(document.createElement('p'), {textContent: text}), form);
  document.body.append(dialog);
  document.exitPointerLock?.();
  dialog.showModal();
  return new Promise(resolve => dialog.addEventListener('close', () => {
    dialog.remove();
    resolve(dialog.returnValue === 'yes');
  }));
}
