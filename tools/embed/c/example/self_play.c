/* Bagh plays a whole game against itself: self_play [VARIANT] */

#include <bagh.h>

#include <stdio.h>
#include <stdlib.h>

static void check(bagh_status status) {
    if (status == BAGH_OK) return;
    fprintf(stderr, "error: %s\n", bagh_error());
    exit(EXIT_FAILURE);
}

int main(int argc, char** argv) {
    static const char* const results[] = {"none", "goats", "tigers", "draw"};
    const bagh_rules rules = {.variant = argc > 1 ? argv[1] : NULL, .quiet_limit = 100};
    const bagh_limits limits = {.nodes = 5000};
    bagh_engine* engine = NULL;
    bagh_position position;

    check(bagh_create(&engine));
    check(bagh_set_rules(engine, &rules));
    check(bagh_get_position(engine, &position));
    while (position.result == BAGH_PLAYING) {
        bagh_report report;
        bagh_route best;
        check(bagh_search_route(engine, &limits, &report, &best));
        check(bagh_play(engine, best.text));
        check(bagh_get_position(engine, &position));
        printf("%s ", best.text);
    }
    printf("\nResult: %s (%s)\n", results[position.result], position.reason);
    bagh_destroy(engine);
    return EXIT_SUCCESS;
}
