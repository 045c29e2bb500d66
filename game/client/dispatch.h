/* Hands each statement to whoever carries it out: the client, the program around it or the seat. */
#ifndef CLIENT_DISPATCH_H
#define CLIENT_DISPATCH_H

#include "client/client.h"
#include "client/console/interpreter.h"

statement_executor dispatch_executor(game_client *client);

#endif
