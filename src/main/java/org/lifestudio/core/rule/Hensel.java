package org.lifestudio.core.rule;

import java.util.stream.IntStream;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Orientation;

/** Alan Hensel's letters for the arrangements of a cell's neighbours, up to rotation and reflection. */
public final class Hensel {
    /** For 1 to 4 neighbours: each letter with one of its arrangements, as three rows. */
    private static final String[] SHAPES = {
        "",
        "cO../.../... e.O./.../...",
        "aOO./.../... cO.O/.../... e.O./O../... i.../O.O/... kO../..O/... n..O/.../O..",
        "aOO./O../... cO.O/.../O.. e.O./O.O/... iOOO/.../... j.OO/O../... k.O./..O/O.. nO.O/O../... "
                + "q.OO/.../O.. rO../O.O/... yO../..O/O..",
        "aOOO/O../... cO.O/.../O.O e.O./O.O/.O. iO.O/O.O/... j.O./O.O/O.. kOO./..O/O.. nOOO/.../O.. "
                + "q.OO/..O/O.. rOO./O.O/... tO../O.O/O.. w.OO/O../O.. yO.O/..O/O.. z..O/O.O/O.."
    };

    private static final char[] LETTERS = new char[Rule.NEIGHBOURHOODS];

    static {
        for (int count = 1; count <= 4; count++) {
            for (String shape : SHAPES[count].split(" ", -1)) {
                for (Orientation orientation : Orientation.values()) {
                    int ring = ring(shape.substring(1).replace("/", ""), orientation);
                    LETTERS[ring] = shape.charAt(0);
                    if (count < 4) {
                        LETTERS[ring ^ Rule.RING] = shape.charAt(0);
                    }
                }
            }
        }
    }

    private Hensel() {}

    /** The letter of a neighbourhood's ring; 0 for no neighbours or eight, which have none. */
    public static char letter(int neighbourhood) {
        return LETTERS[neighbourhood & Rule.RING];
    }

    /** Every ring with that many live neighbours. */
    static int[] rings(int count) {
        return IntStream.range(0, Rule.NEIGHBOURHOODS)
                .filter(ring -> (ring & Rule.CENTRE) == 0 && Integer.bitCount(ring) == count)
                .toArray();
    }

    private static int ring(String picture, Orientation orientation) {
        int ring = 0;
        for (int place = 0; place < 9; place++) {
            if (picture.charAt(place) == 'O') {
                Cell cell = orientation.apply(new Cell(place % 3 - 1, place / 3 - 1));
                ring |= Rule.bit((int) cell.x(), (int) cell.y());
            }
        }
        return ring;
    }
}
