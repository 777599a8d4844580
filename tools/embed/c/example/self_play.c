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
    bagh_state state;

    check(bagh_create(&engine));
    check(bagh_set_rules(engine, &rules));
    check(bagh_get_state(engine, &state));
    while (state.result == BAGH_PLAYING) {
        bagh_report report;
        check(bagh_search(engine, &limits, &report));
        check(bagh_play(engine, report.best.text));
        check(bagh_get_state(engine, &state));
        printf("%s ", report.best.text);
    }
    printf("\nResult: %s (%s)\n", results[state.result], state.reason);
    bagh_destroy(engine);
    return EXIT_SUCCESS;
}
