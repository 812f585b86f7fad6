package org.lifestudio.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.lifestudio.analysis.Zoo;
import org.lifestudio.core.NaiveLife;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.World;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.search.catalyst.Catalysis;
import org.lifestudio.search.sheet.SearchResult;
import org.lifestudio.workspace.search.CatalystList;
import org.lifestudio.workspace.search.ResultList;
import org.lifestudio.workspace.search.SynthesisList;

/** Tests the lists of catalysts and of syntheses. */
class FindingPartsTest extends EditingFixture {
    @Test
    void aStillLifeOfTheUsersIsTriedOnTheSelectedReaction() {
        CatalystList list = new CatalystList(active, workspace.opener(), paste(), workspace.jobs());
        given(Zoo.life(Pictures.GLIDER.normalised().union(Zoo.EATER.normalised().moved(20, 0))));

        select(0, 0, 3, 3);
        list.choose(CatalystList.Choice.SELECTION);
        expectMessage(list.results(), "not a still life");

        select(20, 0, 23, 3);
        list.choose(CatalystList.Choice.SELECTION);
        expect(() -> assertThat(list.catalysts().get().chosen().title()).isEqualTo("Selected: Eater 1"));

        select(0, 0, 3, 3);
        list.until().set(4L);
        list.search();
        list.results().open(first(list.results()));
        assertThat(title()).isEqualTo("Catalysed reaction");
        assertThat(NaiveLife.after(30, world()).pattern().count()).isEqualTo(7);
    }

    @Test
    void catalystsOfTheWholeBoardArePlacedWhereTheyWorkWhileTheReactionIsThere() {
        CatalystList list = new CatalystList(active, workspace.opener(), paste(), workspace.jobs());
        given(Zoo.life(Pictures.GLIDER.moved(40, -9)));
        list.until().set(4L);
        list.search();
        Catalysis best = first(list.results());

        list.place(best);
        expect(() -> assertThat(world().pattern()).isEqualTo(best.start().pattern()));
        assertThat(paste().isHeld()).isFalse();

        given(Zoo.life(Pictures.BLOCK));
        list.place(best);
        assertThat(paste().isHeld()).isTrue();
    }

    @Test
    void aBoardWithEdgesIsRefusedForCatalysts() {
        CatalystList list = new CatalystList(active, workspace.opener(), paste(), workspace.jobs());
        given(World.of(Rule.LIFE, GRID, Pictures.GLIDER.normalised()));
        select(0, 0, 3, 3);
        list.search();
        expectMessage(list.results(), "only on the infinite plane");
    }

    @Test
    void aSynthesisSearchCanBeStoppedAndStartedAgain() {
        SynthesisList list = new SynthesisList(
                active,
                workspace.opener(),
                paste(),
                workspace.jobs(),
                workspace.home().cache());
        given(Pictures.BLOCK);
        list.search();
        assertThat(list.results().shown().get())
                .isInstanceOfSatisfying(
                        ResultList.Working.class,
                        working -> assertThat(working.sentence()).startsWith("Finding syntheses…"));
        workspace.stop();
        expectMessage(list.results(), "The search was stopped.");

        list.most().set(1L);
        list.search();
        expectMessage(list.results(), "No way was found to make this from 1 glider.");

        list.most().set(2L);
        list.search();
        list.results().open(first(list.results()));
        assertThat(title()).isEqualTo("Block synthesis");
        assertThat(NaiveLife.after(40, world()).pattern().normalised()).isEqualTo(Pictures.BLOCK);
    }

    private <T extends SearchResult> T first(ResultList<T> list) {
        expect(() -> assertThat(list.shown().get()).isInstanceOf(ResultList.Found.class));
        return ((ResultList.Found<T>) list.shown().get()).results().get(0);
    }

    private void expectMessage(ResultList<?> list, String part) {
        expect(() -> assertThat(list.shown().get())
                .isInstanceOfSatisfying(
                        ResultList.Message.class,
                        message -> assertThat(message.sentence()).contains(part)));
    }
}
