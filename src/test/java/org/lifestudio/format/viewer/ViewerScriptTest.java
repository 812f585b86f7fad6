package org.lifestudio.format.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.Pictures.GLIDER;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.auto.Evolution;
import org.lifestudio.format.Description;

class ViewerScriptTest {
    @Test
    void theOpeningViewAndSpeedAreReadAndATourOfOtherViewsIsNot() {
        ViewerScript script = script(
                "See [[Glider]]. [[ THEME 6 Z -4 X 30",
                "Y -2.5 GPS 12 STEP 8 AUTOSTART ]] ZOOM 9",
                "[[ POI X 7 Z 2 ]] [[ STOP 90 ]]");
        assertThat(script.zoom()).hasValue(0.25);
        assertThat(script.offset()).isEqualTo(new Point(30, -2.5));
        assertThat(script.stepsASecond()).hasValue(12);
        assertThat(script.generationsPerStep()).isEqualTo(8);
        assertThat(script.startsAtOnce()).isTrue();
        assertThat(script.stop()).isEqualTo(90);
    }

    @Test
    void trackLoopBothTracksAndLoops() {
        ViewerScript script = script("[[ TRACKLOOP 4 1/4 -1/4 ]]");
        assertThat(script.loop()).isEqualTo(4);
        assertThat(script.track()).isEqualTo(new Point(0.25, -0.25));
    }

    @Test
    void aStyleHoldsForTheAnnotationsOfItsKindThatFollow() {
        List<Annotation> all = script(
                        "[[ LABEL 1 2 8 \"plain\" COLOR LABEL Orange LABELSIZE 30 LABELTRACK -1/2 0 LABELT 10 20 5 ]]",
                        "[[ COLOR ARROW 255 0 16 LABEL 3 4 -2 FIXED \"two\\nlines\" ARROW 0 0 5 6 4 POLYLINE 0 0 1 1 2 0 4 ]]")
                .annotations();
        assertThat(all).map(Annotation::text).containsExactly("plain", "two\nlines", "", "");
        assertThat(all).map(each -> each.style().colour()).containsExactly("", "Orange", "#ff0010", "");
        assertThat(all).map(each -> each.points().size()).containsExactly(1, 1, 2, 3);
        Annotation tracked = all.get(1);
        assertThat(tracked.pointsAfter(12)).containsExactly(new Point(-3, 4));
        assertThat(List.of(9, 10, 20, 21))
                .map(time -> tracked.showsAt(time, 0.5))
                .containsExactly(false, true, true, false);
        assertThat(tracked.sizeAt(1)).isEqualTo(30);
        assertThat(all.get(0).sizeAt(16)).isEqualTo(36);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[ LABEL 1 2 ]]",
                "[[ LABEL 1 2 0 \"a\" ]]",
                "[[ LABEL 1 2 3 \"open ]]",
                "[[ ARROW 1 2 3 ]]",
                "[[ LABEL 1 2 3 \"a\"",
                "[[ Z 0 COLOR ]]"
            })
    void whatIsIncompleteIsPassedOver(String comment) {
        assertThat(script(comment)).isEqualTo(script());
    }

    @ParameterizedTest
    @ValueSource(strings = {"say \"hi\" ]] [[ STOP 1", "a\\nb\\", "#1 costs $2", "two\nlines", "LABEL 1 2 3", "été 日本"})
    void aLabelsTextStaysText(String text) {
        ViewerScript script = ViewerScript.of(ViewerEdits.withLabel(Description.NONE, new Point(1, -2), 0.5, text));
        assertThat(script.annotations()).map(Annotation::text).containsExactly(text);
        assertThat(script.annotations().get(0).zoom()).isEqualTo(0.5);
        assertThat(script.stop()).isZero();
    }

    @Test
    void aNewLabelTakesNoStyleFromAScriptWhoseBracketsHaveLinesOfTheirOwn() {
        Description notes = notes("Words.", "[[", "LABELT 10 20 0", "]]");

        assertThat(ViewerEdits.withLabel(notes, new Point(1, 2), 4, "new"))
                .isEqualTo(notes("Words.", "[[ LABEL 1 2 4 \"new\" ]]", "[[", "LABELT 10 20 0", "]]"));
    }

    @Test
    void aScriptNeedsNoSpacesInsideItsBrackets() {
        assertThat(script("[[STOP 90]] LOOP 5 [[ GPS 3 ]]")).isEqualTo(script("[[ STOP 90 GPS 3 ]]"));
    }

    @Test
    void aLabelIsChangedOrRemovedAndAllElseStays() {
        Description notes = notes("Words.", "[[ Z 2 LABEL 1 2 3 \"a\" ]] remark", "[[ LABEL 4 5 6 \"b\" ]]");
        List<Annotation> labels = ViewerScript.of(notes).annotations();
        assertThat(ViewerEdits.relabelled(notes, labels.get(0), "c"))
                .isEqualTo(notes("Words.", "[[ Z 2 LABEL 1 2 3 \"c\" ]] remark", "[[ LABEL 4 5 6 \"b\" ]]"));
        assertThat(ViewerEdits.relabelled(notes, labels.get(1), ""))
                .isEqualTo(notes("Words.", "[[ Z 2 LABEL 1 2 3 \"a\" ]] remark"));
    }

    @Test
    void annotationsKeepTheirPlacesAndTimesBesideALaterBoard() {
        World start = World.of(Rule.LIFE, Topology.PLANE, GLIDER);
        Description notes = notes("[[ ARROW 0 0 9 9 4 LABELTRACK 1/4 1/4 LABELT 4 50 0 LABEL 1 1 8 \"Glider\" ]]");
        assertThat(ViewerEdits.moved(notes, start, start)).isEqualTo(notes);
        assertThat(ViewerEdits.moved(notes, start, Evolution.after(start, 8, Progress.NONE)))
                .isEqualTo(notes("[[ ARROW -2 -2 7 7 4 LABELTRACK 1/4 1/4 LABELT 0 42 0 LABEL 1 1 8 \"Glider\" ]]"));
    }

    private static ViewerScript script(String... comments) {
        return ViewerScript.of(notes(comments));
    }

    private static Description notes(String... comments) {
        return new Description("", "", List.of(comments));
    }
}
