package org.lifestudio.core.rule.block;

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

    private static final char[] LETTERS = new char[BlockBits.BLOCKS];

    /** For each ring, the one ring that stands for all those with the same count and letter. */
    private static final int[] REPRESENTATIVES = new int[BlockBits.BLOCKS];

    static {
        REPRESENTATIVES[BlockBits.RING] = BlockBits.RING;
        for (int count = 1; count <= 4; count++) {
            for (String shape : SHAPES[count].split(" ", -1)) {
                String picture = shape.substring(1).replace("/", "");
                int first = ring(picture, Orientation.IDENTITY);
                for (Orientation orientation : Orientation.values()) {
                    int ring = ring(picture, orientation);
                    REPRESENTATIVES[ring] = first;
                    LETTERS[ring] = shape.charAt(0);
                    if (count < 4) {
                        REPRESENTATIVES[ring ^ BlockBits.RING] = first ^ BlockBits.RING;
                        LETTERS[ring ^ BlockBits.RING] = shape.charAt(0);
                    }
                }
            }
        }
    }

    private Hensel() {}

    /** Returns the letter of a block's ring. Rings of no neighbours or of eight have no letter, and give 0. */
    public static char letter(int block) {
        return LETTERS[block & BlockBits.RING];
    }

    /** Returns the one block that stands for all the rotations and reflections of the given block. */
    public static int representative(int block) {
        return REPRESENTATIVES[block & BlockBits.RING] | (block & BlockBits.CENTRE);
    }

    /** Returns every ring with the given number of live neighbours. */
    public static int[] rings(int count) {
        return IntStream.range(0, BlockBits.BLOCKS)
                .filter(ring -> (ring & BlockBits.CENTRE) == 0 && Integer.bitCount(ring) == count)
                .toArray();
    }

    private static int ring(String picture, Orientation orientation) {
        int ring = 0;
        for (int place = 0; place < 9; place++) {
            if (picture.charAt(place) == 'O') {
                Cell cell = orientation.apply(new Cell(place % 3 - 1, place / 3 - 1));
                ring |= BlockBits.bit((int) cell.x(), (int) cell.y());
            }
        }
        return ring;
    }
}
