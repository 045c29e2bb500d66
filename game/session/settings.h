/* The names of the settings that a session adds to its client's. */
#ifndef SESSION_SETTINGS_H
#define SESSION_SETTINGS_H

#define SELECTION_LIMIT_SETTING "wc3_selection_limit"
#define OBSERVERS_SETTING "sv_observers"
#define OBSERVER_DELAY_SETTING "sv_observer_delay"
#define FREE_ALLIANCES_SETTING "sv_free_alliances"
#define WEBSOCKET_SETTING "sv_websocket"
#define AUTOSAVE_SETTING "sv_autosave"
#define RECORD_SETTING "sv_record"
#define HEADLESS_FILES_SETTING "sv_headless_files"

#endif
