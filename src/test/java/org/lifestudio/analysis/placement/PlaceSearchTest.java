package org.lifestudio.analysis.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.analysis.placement.Workshop.GLIDER;
import static org.lifestudio.analysis.placement.Workshop.INTO_SNARK;
import static org.lifestudio.analysis.placement.Workshop.MIRRORED_GUN;
import static org.lifestudio.analysis.placement.Workshop.SNARK;
import static org.lifestudio.analysis.placement.Workshop.THREE_SNARKS;
import static org.lifestudio.analysis.placement.Workshop.after;
import static org.lifestudio.analysis.placement.Workshop.at;
import static org.lifestudio.analysis.placement.Workshop.predict;
import static org.lifestudio.analysis.placement.Workshop.shape;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifestudio.analysis.Zoo;
import org.lifestudio.analysis.conduit.Conduit;
import org.lifestudio.analysis.conduit.Conduits;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.placement.PlaceSearch.Result;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;

class PlaceSearchTest {
    private final PlaceSearch search = new PlaceSearch();

    @Test
    void anEaterIsPutOnAGunsStreamWhicheverWayItFaces() {
        for (Orientation facing : List.of(Orientation.IDENTITY, Orientation.HALF_TURN)) {
            Pattern eater = jumped(Pictures.GUN, Zoo.EATER.oriented(facing).moved(45, 28), Result.NEW);
            assertThat(predict(Pictures.GUN, eater).sentence()).isEqualTo("Eats the glider stream heading south-east");
            Pattern later = after(300, Pictures.GUN.union(eater));
            assertThat(after(30, later)).isEqualTo(later);
        }
    }

    @Test
    void aGliderIsAimedAndNotTurnedAndThenHasNoOtherOutcome() {
        Pattern eater = Zoo.EATER.moved(12, 12);
        Pattern aimed = jumped(eater, GLIDER.moved(3, -2), Result.NEW);
        assertThat(aimed.normalised()).isEqualTo(GLIDER);
        assertThat(after(100, eater.union(aimed))).isEqualTo(eater);
        assertThat(jumped(eater, aimed, Result.ONLY)).isEqualTo(aimed);
    }

    @Test
    void aPartThatWorksNowhereGoesToTheNearestMiss() {
        Pattern block = jumped(GLIDER, Pictures.BLOCK.moved(20, 20), Result.HARMLESS);
        assertThat(after(200, GLIDER.union(block)))
                .isEqualTo(GLIDER.moved(50, 50).union(block));
    }

    @Test
    void theNextPressTurnsTheGliderTheOtherWay() {
        Pattern first = jumped(INTO_SNARK, SNARK.moved(3, 2), Result.NEW);
        Pattern second = jumped(INTO_SNARK, first, Result.NEW);
        assertThat(predict(INTO_SNARK, first).sentence()).isEqualTo("Turns the glider at (-5, 28) south-east");
        assertThat(predict(INTO_SNARK, second).sentence()).isEqualTo("Turns the glider at (-5, 28) north-west");
    }

    @Test
    void aReflectorSlidesAsFarAsItMustToCloseALoop() {
        assertThat(jumped(THREE_SNARKS, at(SNARK, -53, 23, 3), Result.NEW)).isEqualTo(at(SNARK, -33, 43, 3));
    }

    @Test
    void anEaterThatWouldFreeAHarmfulGliderIsNotAccepted() {
        Pattern block = Pictures.BLOCK.moved(13, 50);
        Pattern board = GLIDER.union(Workshop.GLIDER_SW.moved(60, -2)).union(block);
        Pattern eater = jumped(board, Zoo.EATER.moved(8, 10), Result.HARMLESS);
        assertThat(after(400, board.union(eater))).isEqualTo(block.union(eater));
    }

    @Test
    void theMissingEaterOfFx77IsFound() {
        Pattern conduit = shape("o$3o$3bo$2b2o11b2o$15b2o6$bo$bobo$b3o$3bo!");
        Pattern eater = jumped(conduit, Zoo.EATER.moved(13, 17), Result.NEW);
        assertThat(eater).isEqualTo(Zoo.EATER.moved(16, 19));
        assertThat(predict(conduit, eater).sentence())
                .isEqualTo("Works as a catalyst, prevents a blinker, and leaves nothing new");
    }

    @Test
    void aConduitIsJoinedToTheLastAndAHerschelToTheFirst() {
        Conduit fx77 = conduit("Fx77");
        Conduit r64 = conduit("R64");
        Pattern second = jumped(fx77.cells(), r64.cells().moved(40, 9), Result.JOINED);
        assertThat(jumped(fx77.cells(), second, Result.JOINED)).isEqualTo(second);
        Pattern track = fx77.cells().union(second);
        Pattern signal = jumped(fx77.cells(), Workshop.HERSCHEL.moved(-20, 0), Result.JOINED);
        assertThat(signal).isEqualTo(fx77.input());
        Pattern output = Conduits.recognise(Zoo.life(second)).orElseThrow().output();
        assertThat(Patterns.isPartOf(output, after(77 + 64, track.union(signal))))
                .isTrue();

        jumped(track, Workshop.HERSCHEL.moved(-20, 0), Result.HARMFUL_JOINT);
        Pattern ended = track.union(jumped(
                track,
                conduit("NW31 Herschel-to-glider")
                        .cells()
                        .moved(Patterns.box(output).x(), Patterns.box(output).y()),
                Result.JOINED));
        assertThat(jumped(ended, Workshop.HERSCHEL.moved(-20, 0), Result.JOINED))
                .isEqualTo(signal);
    }

    @Test
    void aConduitIsPutAroundAHerschelOnTheBoard() {
        Conduit fx77 = conduit("Fx77");
        Pattern herschel = fx77.input().oriented(Orientation.CLOCKWISE);

        Pattern placed = jumped(herschel, fx77.cells().moved(5, 2), Result.JOINED);

        assertThat(placed).isEqualTo(fx77.cells().oriented(Orientation.CLOCKWISE));
    }

    private static Conduit conduit(String name) {
        return Conduits.all().stream()
                .filter(each -> each.facts().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void anotherPhaseOfASecondGunThinsTheStream() {
        Pattern gun = jumped(Pictures.GUN, MIRRORED_GUN.moved(3, 2), Result.NEW);
        assertThat(predict(Pictures.GUN, gun).sentence()).isEqualTo("Thins the stream to period 60");
        assertThat(Patterns.box(predict(Pictures.GUN, gun).paths()).height())
                .as("the ghost shows the stream that goes on")
                .isGreaterThan(200);
        Pattern both = after(300, Pictures.GUN.union(gun));
        assertThat(after(60, both).count() - both.count()).isEqualTo(5);
    }

    /** Also checks that the move leads to the cells that were found. */
    private Pattern jumped(Pattern board, Pattern part, Result expected) {
        PlaceSearch.Found found = search.next(new Placement(Zoo.life(board), Cells.of(part)), Progress.NONE)
                .orElseThrow();
        Move move = found.move();
        assertThat(found.result()).isEqualTo(expected);
        assertThat(after(
                        move.phase(),
                        part.oriented(move.turn())
                                .moved(move.shift().x(), move.shift().y())))
                .isEqualTo(found.to().part().occupied());
        return found.to().part().occupied();
    }
}
