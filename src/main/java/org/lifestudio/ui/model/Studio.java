package org.lifestudio.ui.model;

import java.util.function.Function;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.lifestudio.core.World;
import org.lifestudio.engine.Engine;
import org.lifestudio.simulation.SimulationController;
import org.lifestudio.storage.Recovery;
import org.lifestudio.storage.Settings;

/** The state that the parts of one window share. It holds no controls. */
public record Studio(
        Session session,
        Preferences preferences,
        Camera camera,
        Pointer pointer,
        Selection selection,
        Stamp stamp,
        Boards boards,
        Documents documents,
        Jobs jobs,
        Notices notices,
        FileChoosers choosers,
        ObjectProperty<Marks> marks,
        DoubleProperty drawMillis) {

    public static Studio of(
            Recovery start,
            Settings settings,
            Function<World, Engine> engines,
            FileChoosers choosers,
            Notices notices) {
        Preferences preferences = new Preferences(settings);
        Jobs jobs = new Jobs(notices);
        Session session = new Session(start.world(), start.origin(), engines, preferences, notices);
        Camera camera = new Camera(session, preferences, start.view());
        Pointer pointer = new Pointer(camera);
        Selection selection = new Selection(session, preferences, jobs);
        Boards boards = new Boards(session, camera, selection, preferences, notices);
        return new Studio(
                session,
                preferences,
                camera,
                pointer,
                selection,
                new Stamp(session, pointer, jobs, notices),
                boards,
                new Documents(session, boards, preferences, jobs, notices, choosers),
                jobs,
                notices,
                choosers,
                new SimpleObjectProperty<>(Marks.NONE),
                new SimpleDoubleProperty());
    }

    public SimulationController controller() {
        return session.controller();
    }
}
