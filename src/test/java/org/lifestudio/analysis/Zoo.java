package org.lifestudio.analysis;

import java.util.List;
import org.lifestudio.analysis.census.Names;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Apgcode;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.rulefile.RuleSearch;

/** Well-known objects. */
public final class Zoo {
    public static final Pattern EATER = Pictures.pattern("OO..\nO.O.\n..O.\n..OO");
    public static final Pattern PENTADECATHLON = Apgcode.decode("xp15_4r4z4r4");
    public static final Pattern PULSAR = Apgcode.decode("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401");
    public static final Pattern ACHIMS_P144 = Apgcode.decode("xp144_33y18kk8yb33zy8equzy9757wggzccyb1221y1cc");
    static final Pattern LWSS = Apgcode.decode("xq4_6frc");
    public static final Names NAMES = new Names(() -> List.of(
            new Names.NamedPattern("Block", life(Pictures.BLOCK)),
            new Names.NamedPattern("Glider", life(Pictures.GLIDER)),
            new Names.NamedPattern("R-pentomino", life(Pictures.R_PENTOMINO)),
            new Names.NamedPattern("Gosper glider gun", life(Pictures.GUN))));

    private Zoo() {}

    public static World life(Pattern pattern) {
        return World.of(Rule.LIFE, Topology.PLANE, pattern);
    }

    public static Pattern rle(String body) {
        return PatternInput.readText("x = 0, y = 0\n" + body, "test", RuleSearch.BUILT_IN, Progress.NONE)
                .document()
                .world()
                .pattern();
    }
}
