package org.lifestudio.ui.document;

import java.util.function.Function;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.engine.Engine;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.storage.RecoveryFolder;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.StoredBoard;
import org.lifestudio.storage.TabState;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** Makes documents, on any thread. A large board is not for the FX thread. */
public final class DocumentFactory {
    private final RecoveryFolder recovery;
    private final Function<World, Engine> engines;
    private final Preferences preferences;
    private final Notices notices;

    public DocumentFactory(
            RecoveryFolder recovery, Function<World, Engine> engines, Preferences preferences, Notices notices) {
        this.recovery = recovery;
        this.engines = engines;
        this.preferences = preferences;
        this.notices = notices;
    }

    public Document create(World world, Origin origin) {
        RecoverySlot slot =
                recovery.newSlot(TabState.initial(origin, preferences.settings().pace()));
        return new Document(new StoredBoard(world, origin), slot, engines, notices);
    }

    public Document restore(StoredBoard board, RecoverySlot slot) {
        Document document = new Document(board, slot, engines, notices);
        slot.readAs(document.board().snapshot());
        return document;
    }

    Document blankLike(World world) {
        return create(World.of(world.rule(), world.topology(), Pattern.EMPTY), Origin.UNTITLED);
    }
}
