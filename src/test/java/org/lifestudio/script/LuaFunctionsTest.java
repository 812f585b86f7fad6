package org.lifestudio.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row is some Lua, and then what it gives. Unless a row is about an error's words, Golly 3.3 gives the same. */
class LuaFunctionsTest {
    private static final String PRELUDE = """
            local g, gp = golly(), require "gplus"
            local function all() return g.getcells(g.getrect()) end
            local function text(value)
              if type(value) ~= "table" then return tostring(value) end
              return "{" .. table.concat(value, ",") .. "}"
            end
            local function say(...)
              local parts = {}
              for index, value in ipairs {...} do parts[index] = text(value) end
              g.exit(table.concat(parts, " "))
            end
            """.replace('\n', ' ');

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            say(g.parse("2A.B$.A!"), g.parse(".*\\n**.*"), g.parse("pA2.yO")) => {0,0,1,1,0,1,3,0,2,1,1,1,0} {1,0,0,1,1,1,3,1} {0,0,25,3,0,255,0}
            say(g.transform({1,2,0,3,4,1,0}, 1, 1, 2, 0, 0, 2), g.join({0}, {}), g.join({1,2}, {0})) => {3,5,0,7,9,1,0} {} {1,2,1}
            say(g.evolve({0,0,1,1,0,1,2,0,1}, 1), g.evolve({500,5,0,0}, 0)) => {1,-1,1,0,1,1} {0,0,500,5}
            g.putcells({0,0,0,0,1,1}, 0, 0, 1, 0, 0, 1, "xor") say(all()) => {1,1}
            g.putcells({0,0,1,0}) g.putcells({1,0,2,0}, 0, 0, 1, 0, 0, 1, "and") say(all()) => {0,0,1,0}
            g.setrule("LifeHistory") g.putcells({0,0,2,1,0,3,2,0,5}) g.putcells({0,0,3,1,0,3,2,0,2}, 0, 0, 1, 0, 0, 1, "xor") say(all()) => {0,0,1,2,0,5,0}
            g.setrule("LifeHistory") g.putcells({0,0,2,1,0,5,2,0,6}) g.setrule("345/2/4") say(all(), g.getalgo()) => {0,0,2,1,0,3,2,0,3} Generations
            g.setcell("1", 2.0, 1, "extra") g.setcell(3, 3, 1) g.setcell(3, 3, 0) say(g.getcell(1, 2), all()) => 1 {1,2}
            g.getcell(0, 0) g.setcell(0, 0, 1) local was = g.getcell(0, 0) g.run(1) say(was, g.getcell(0, 0)) => 1 0
            for i = 0, 9999 do g.setcell(i % 100 - 50, i // 100 - 50, i % 2) end say(#all(), g.getpop(","), g.getcell(49, 49)) => 10000 5,000 1
            g.run(5) g.setgen("+1,000") say(g.getgen(), g.empty()) => 1000 true
            g.putcells(g.parse("3o!")) g.setbase(2) g.setstep(40) g.step() say(g.getgen(), all()) => 1099511627776 {0,0,1,0,2,0}
            g.putcells(g.parse("3o!")) g.run(3) g.setcell(9, 9, 1) g.run(2) g.reset() say(g.getgen(), all()) => 0 {0,0,1,0,2,0}
            g.putcells({0,0,1,1,1,-1}) g.select({0,0,4,1}) g.rotate(0) say(all(), g.getselrect()) => {1,-1} {1,-1,1,4}
            g.putcells(g.parse("3o2b3o!")) g.select({0,0,3,1}) g.advance(0, 1) say(all(), g.getgen()) => {1,0,5,0,6,0,7,0} 0
            g.setrule("B03/S23") g.putcells(g.parse("b2o$2o$bo!")) local later = g.evolve(all(), 4) g.select({-20,-20,40,40}) g.advance(0, 4) say(gp.equal(all(), later)) => true
            g.setclipstr(2^30) local whole = g.getclipstr() g.setclipstr(0.1 + 0.2) say(whole, g.getclipstr()) => 1073741824.0 0.3
            g.select({0,0,4,3}) g.setcell(1, 1, 1) g.cut() g.paste(10, 0, "or") say(all(), g.getclip()) => {11,1} 4 3 {1,1}
            g.setclipstr("x = 4, y = 3\\n$bo!") g.setcell(3, 2, 1) g.paste(0, 0, "copy") say(all()) => {1,1}
            g.select({-2,-2,3,2}) g.randfill(100) g.select({-9,-9,20,20}) g.shrink() say(g.getpop(), g.getselrect()) => 6 {-2,-2,3,2}
            g.setrule("b3/s23:T10,10") say(g.evolve({4,0,4,1,4,-1}, 1), g.getwidth(), g.getrule()) => {-5,0,3,0,4,0} 10 B3/S23:T10,10
            say(pcall(g.setrule, "nosuch") or g.getrule()) => B3/S23
            g.putcells({5,5,6,7}) g.save("a.txt", "mc.gz") g.new("") g.open("a.txt") g.store(all(), "b") say(all(), g.load("b")) => {5,5,6,7} {0,0,1,2}
            g.setcell(0, 0, 1) g.duplicate() g.run(1) g.addlayer() g.dellayer() g.movelayer(1, 0) g.setlayer(1) say(g.numlayers(), all()) => 2 {0,0}
            g.clone() g.setcell(0, 0, 1) g.dellayer() say(all()) => {0,0}
            g.setpos("1,000", "-5") g.setmag(9) say(g.getmag(), g.visrect({0,0,1,1}), g.visrect({1000,-5,1,1}), g.getpos(",")) => 5 false true 1,000 -5
            g.setcolors({1,1,2,3}) say(g.setoption("showgrid", 0), g.getoption("showgrid"), g.getcolors(1), g.setcursor("Move")) => 1 0 {1,1,2,3} Draw
            say(gp.pattern("2o$o!").t(5, 6, gp.rcw).array, (gp.pattern("3o!")[1] + gp.pattern("o!", 9, 9)).array) => {5,6,5,7,4,6} {1,-1,1,0,1,1,9,9}
            local r = gp.getminbox({1,2,3,5,6,1,0}) say(r.left, r.bottom, r.wd, gp.rect({}).empty) => 1 6 5 true
            say({gp.split("a,b,,c,", ",")}, gp.validint("1,000"), gp.validint("-"), gp.round(-1.5)) => {a,b,,c} true false -2
            gp.drawline(0, 0, -2, -4) say(all()) => {-2,-4,-2,-3,-1,-2,-1,-1,0,0}
            require "gplus.strict" say((pcall(function() return undeclared end))) => false
            """)
    void aFunctionAnswersAsGollysDoes(String lua, String wanted) throws Exception {
        assertThat(run(PRELUDE + lua)).isEqualTo(new ScriptEnd(ScriptEnd.Kind.DONE, wanted));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            g.overlay("create 1 1") => overlay: Life Studio has no overlay
            g.nosuch() => attempt to call a nil value (field 'nosuch')
            g.setcell(0, 0, 2) => setcell: There is no state 2.
            g.setcell(1.5, 0, 1) => setcell: Argument 1 must be a whole number, but it is 1.5.
            g.getcell(0) => getcell: Argument 2 must be a whole number, but it is missing.
            g.putcells({0, "x"}) => putcells: Argument 1 must be an array of whole numbers
            g.setrule("B3/S23:P8,8") g.setcell(4, 0, 1) => setcell: The cell at 4, 0 is outside the grid.
            g.clear(0) => clear: There is no selection.
            g.transform({1 << 62, 0}, 0, 0, 4) => transform: A number is too large.
            g.parse("9223372036854775807b2bo!") => parse: A number is too large.
            g.parse("99999999999o!") => parse: A cell array holds at most 50,000,000 cells.
            g.query("Which?", "", "", "", "") => query: At least one button needs a label.
            gp.pattern({0, 0, 5}).put() => putcells: There is no state 5.
            g.continue(select(2, pcall(g.dellayer))) => dellayer: The only layer cannot be deleted.
            x = = 1 => unexpected symbol
            """)
    void anErrorNamesItsLineAndItsCause(String lua, String cause) throws Exception {
        ScriptEnd end = run(PRELUDE + "\n" + lua);

        assertThat(end.kind()).isEqualTo(ScriptEnd.Kind.FAILED);
        assertThat(end.message()).startsWith("test.lua:2: " + cause);
    }

    @Test
    void theHashIsGollys() throws Exception {
        int wanted = ((31415962 * 1000003 ^ 2) * 1000003 ^ 1);

        assertThat(run(PRELUDE + "g.setcell(6, 7, 1) say(g.hash({5,5,9,9}))").message())
                .isEqualTo("" + wanted);
    }

    @Test
    void aRuleFileIsReadAgainOnceTheScriptHasRewrittenIt() throws Exception {
        assertThat(run(PRELUDE + """
                local function use(states)
                  local file = io.open(g.getdir("rules") .. "Own.rule", "w")
                  file:write("@RULE Own\\n@TABLE\\nn_states:", states, "\\nneighborhood:vonNeumann\\nsymmetries:none\\n1,0,0,0,0,2\\n")
                  file:close()
                  g.setrule("Own")
                  return g.numstates()
                end
                say(use(3), use(4), g.evolve({0, 0}, 1))
                """).message()).isEqualTo("3 4 {0,0,2}");
    }

    @Test
    void modulesComeFromTheScriptsFolderAndTextKeepsItsAccents() throws Exception {
        Files.writeString(folder.resolve("own.lua"), "return 'é😀'");

        assertThat(run(PRELUDE + "say(require 'own', #require('gplus.text').maketext('I').array)")
                        .message())
                .isEqualTo("é😀 18");
    }

    private ScriptEnd run(String source) throws Exception {
        return InProcess.run(folder, "test.lua", source);
    }
}
