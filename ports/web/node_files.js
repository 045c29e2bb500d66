// For a program that runs in node: puts the data and fonts of the site beside it, where it looks for them.
Module.preRun = [function () {
  FS.mkdirTree('/muster/bin');
  FS.mkdirTree('/muster/share/muster');
  FS.writeFile('/muster/bin/muster', '');
  FS.symlink('/muster/bin/muster', '/proc/self/exe');
  FS.mount(NODEFS, {root: __dirname + '/../bundle'}, '/muster/share/muster');
}];
