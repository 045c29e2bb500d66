# Debian's files of the fonts that go into share/muster/fonts on systems with no fontconfig, and of their licences.
set(MUSTER_FONTS /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf /usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf
                 /usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf
                 /usr/share/fonts/opentype/linux-libertine/LinLibertine_RB.otf)
set(MUSTER_FONT_PACKAGES fonts-dejavu-core fonts-linuxlibertine)
