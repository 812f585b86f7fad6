package org.lifestudio.script.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.lifestudio.script.api.FunctionTable;
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.lua54.Lua54;

/** Runs a script in the Lua 5.4 that comes with the app, inside this process. */
public final class LuaInterpreter {
    private LuaInterpreter() {}

    /**
     * Runs the script to its end.
     *
     * @param modules a folder into which the bundled modules can be unpacked
     * @param exit ends the process, for {@code os.exit}
     */
    public static void run(Path script, FunctionTable functions, Path modules, Runnable exit) throws IOException {
        BundledModules.unpack(modules, "lua/gplus/init.lua", "lua/gplus/strict.lua", "lua/gplus/text.lua");
        CallCodec codec = new CallCodec(functions);
        try (Lua lua = new Lua54()) {
            lua.openLibraries();
            lua.load(direct(BundledModules.read("lua/runner.lua")), "=runner");
            lua.push((JFunction) caller -> {
                caller.push(codec.answer(Objects.requireNonNull(caller.toDirectBuffer(1)))
                        .slice());
                return 1;
            });
            lua.push((JFunction) caller -> {
                exit.run();
                return 0;
            });
            for (Object text :
                    List.of(script.getFileName(), script, modules.resolve("lua"), BundledModules.gollyFolder("Lua"))) {
                lua.push(direct(text.toString().getBytes(UTF_8)));
            }
            lua.push(direct(Files.readAllBytes(script)));
            lua.pCall(7, 0);
        }
    }

    private static ByteBuffer direct(byte[] bytes) {
        return ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
    }
}
