#include "sim/square.h"

void square_list_within(Square centre, int distance, Squares *within) {
    int x0 = square_x(centre);
    int y0 = square_y(centre);
    int count = 0;
    for (int y = int_max(y0 - distance / 2, 0); y <= int_min(y0 + distance / 2, BOARD_H - 1); y++) {
        int dy = abs(y - y0);
        int dx = int_min((distance - dy) / 2, distance - 2 * dy); // square_distance, solved for dx
        for (int x = int_max(x0 - dx, 0); x <= int_min(x0 + dx, BOARD_W - 1); x++)
            within->list[count++] = y * BOARD_W + x;
    }
    within->count = count;
}
