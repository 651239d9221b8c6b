package dev.ransu.cli.verify.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.ransu.Backend;
import dev.ransu.cli.Cli;
import dev.ransu.cli.verify.model.Case;
import dev.ransu.cli.verify.model.Mismatch;
import dev.ransu.compat.FastNoiseLite;
import dev.ransu.compat.PythonRandom;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostsTest {
    private static final JsonMapper JSON = new JsonMapper();
    private static final String PYTHON_42 = "'host':'python','seed':'42'";

    @ParameterizedTest
    @ValueSource(
            strings = {"python", "numpy-legacy", "numpy", "v8", "lua", "cpp", "godot", "unity-mathematics", "perlin"})
    void everyReferenceCasePasses(String host) throws IOException {
        Path file = Cli.ROOT.resolve("reference/" + host + ".jsonl");
        assertThat(Cli.line("verify", file).lines())
                .contains("scalar: " + Files.readAllLines(file).size() + " passed, 0 mismatched, 0 could not run");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'host':'unity-engine','seed':1234 | 'call':'Range(int)','args':[0,2147483647],'values':[1315917191]
            'host':'unity-engine','seed':1234 | 'call':'state','values':[[1234,3159640283,3392860520,3460949513]]
            'host':'unity-perlin'             | 'call':'PerlinNoise','args':[0,20],'values':['0.465273082']
            'host':'unity-perlin'             | 'call':'PerlinNoise','args':[0,20],'digits':4,'values':['0.4653']
            'host':'python','seed':42         | 'call':'randint','args':[1.0,6.0],'values':[6,'1',1.0]
            """)
    void casesWrittenByHandPass(String start, String call) {
        assertThatNoException().isThrownBy(() -> replay(start, call));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'call':'random','values':['0.6394267984578839']          | call 1 (random), value 1: expected 0.6394267984578839
            'call':'random','digits':3,'values':['0.640']            | got 0.6394267984578837
            'call':'random','values':['nan']                         | expected nan
            'call':'randint','args':[1,6],'values':[6,1,2]           | value 3: expected 2, got 1
            'call':'shuffle','args':[3],'values':[[1,2,0]]           | value 1, item 2: expected 2, got 0
            'call':'shuffle','args':[3],'values':[[1,0]]             | expected 2 items, got 3 items
            'call':'uniform','args':[0,0],'values':['-0.0']          | expected -0.0, got 0.0
            'call':'expovariate','args':[1],'values':['inf']         | expected inf
            """)
    void aWrongValueIsAMismatch(String call, String message) {
        assertThatExceptionOfType(Mismatch.class)
                .isThrownBy(() -> replay(PYTHON_42, call))
                .withMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fastnoiselite", "godot-noise"})
    void everyCaseOfANoisePassesOnEveryBackend(String host) throws IOException {
        Path file = Cli.ROOT.resolve("reference/" + host + ".jsonl");
        String counts = ": " + Files.readAllLines(file).size() + " passed, 0 mismatched, 0 could not run";
        assertThat(Cli.line("verify", file).lines())
                .contains("scalar" + counts)
                .allMatch(line -> line.endsWith(counts) || line.contains("not available"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'call':'GetNoise','args':[[0,1],[0,2]],'values':['0','0.5']  | (GetNoise), value 2: expected 0.5
            'call':'DomainWarp','args':[[1],[2]],'values':[['1','3']]    | value 1, item 2: expected 3, got 2.0
            """)
    void aWrongValueOfANoiseIsAMismatch(String call, String message) {
        assertThatExceptionOfType(Mismatch.class)
                .isThrownBy(() -> replay("'host':'fastnoiselite','settings':{'DomainWarpAmp':0}", call))
                .withMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            [[1,2],[3,4]]   | , in a grid
            [[1.5,2],[3,4]] | , in a list
            """)
    void aFillIsCheckedBesideTheSingleValue(String args, String last) throws JsonProcessingException {
        var call = new Call(new Case(JSON.readTree("{\"call\":\"GetNoise\",\"args\":" + args + ",\"values\":[7,7]}")));
        Object result =
                new NoisePoints(call).values(_ -> 7f, FastNoiseLite.of(1)).get();
        assertThat(((Results.Routes) result).all().getLast().label()).isEqualTo(last);
        assertThatExceptionOfType(Mismatch.class)
                .isThrownBy(() -> Results.check("value 1", call.values().getFirst(), result, call.digits()))
                .withMessageContaining("value 1, in a list: expected 7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'host':'fastnoiselite'                                 | [[1],[2]]   | is missing
            'host':'fastnoiselite','settings':[]                   | [[1],[2]]   | must be an object
            'host':'fastnoiselite','settings':{},'seed':1          | [[1],[2]]   | takes its seed as
            'host':'fastnoiselite','settings':{'Octaves':2}        | [[1],[2]]   | unknown setting 'Octaves'
            'host':'fastnoiselite','settings':{'NoiseType':'Pink'} | [[1],[2]]   | 'Pink' is no NoiseType
            'host':'fastnoiselite','settings':{}                   | [[1],[2,3]] | one coordinate for each
            'host':'fastnoiselite','settings':{}                   | [1,2]       | expected a list
            'host':'fastnoiselite','settings':{}                   | [[1]]       | with 1 argument
            'host':'godot-noise','tres':'[resource]'               | [[1],[2]]   | line 1: a .tres file starts
            """)
    void aCaseOfANoiseThatCannotRunNamesTheCause(String start, String args, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> replay(start, "'call':'GetNoise','args':" + args + ",'values':[0]"))
                .withMessageContaining(cause);
    }

    @Test
    void aLibmCallMayBeOffByTwoUlpButNotThree() throws JsonProcessingException {
        double ours = PythonRandom.of(42).expovariate(1);
        String call = "'call':'expovariate','args':[1],'values':['%s']";
        replay(PYTHON_42, call.formatted(ours + 2 * Math.ulp(ours)));
        replay(PYTHON_42, call.formatted(ours - 2 * Math.ulp(ours)));
        assertThatExceptionOfType(Mismatch.class)
                .isThrownBy(() -> replay(PYTHON_42, call.formatted(ours + 3 * Math.ulp(ours))));
    }

    @Test
    void aMagnifiedErrorMustLeaveAboutTenDigits() throws JsonProcessingException {
        double ours = PythonRandom.of(42).gammavariate(0.5, 1);
        String call = "'call':'gammavariate','args':[0.5,1],'values':['%s']";
        replay(PYTHON_42, call.formatted(ours * (1 + 1e-10)));
        assertThatExceptionOfType(Mismatch.class)
                .isThrownBy(() -> replay(PYTHON_42, call.formatted(ours * (1 + 1e-9))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'host':'ruby','seed':1                  | 'call':'rand','values':[1]                         | unknown host
            'host':'python'                         | 'call':'random','values':[1]                       | is missing
            'host':'lua','seed':1,'key':[1,2]       | 'call':'random','values':[1]                       | only one of
            'host':'lua','key':[1]                  | 'call':'random','values':[1]                       | two integers
            'host':'lua','version':'5.3','seed':1   | 'call':'random','values':[1]                       | only Lua 5.4
            'host':'godot','version':'2.1','seed':1 | 'call':'randi','values':[1]                        | only Godot 3 and 4
            'host':'v8','version':'12.4','seed':1e10 | 'call':'random','values':[1]                      | 32-bit
            'host':'python','seed':1                | 'call':'zipfvariate','args':[1,2],'values':[1]     | no such call
            'host':'python','bytes':'xy'            | 'call':'random','values':[1]                       | hexadecimal
            'host':'python','seed':1,'text':'a'     | 'call':'random','values':[1]                       | only one of
            'host':'python','seed':1                | 'call':'sample','args':[2,1,3],'values':[[1]]      | expected a list
            'host':'numpy','seed':1                 | 'call':'beta','args':[1],'values':[1]              | with 1 argument
            'host':'numpy','seed':1                 | 'call':'choice','args':[3,1,0],'values':[[1]]      | true or false
            'host':'numpy','seed':1,'bit_generator':'SFC64' | 'call':'random','values':[1]               | PCG64 or MT19937
            'host':'numpy-legacy','seed':1          | 'call':'choice','args':[1e9,1,false],'values':[[1]] | a size must be
            'host':'python','seed':1                | 'call':'randint','args':[1],'values':[1]           | with 1 argument
            'host':'python','seed':1                | 'call':'randint','args':[2,1],'values':[1]         | is empty
            'host':'python','seed':1                | 'call':'randint','args':[1.5,2],'values':[1]       | whole numbers
            'host':'python','seed':1                | 'call':'shuffle','args':[1000000000],'values':[[]] | a size must be
            'host':'python','seed':1                | 'call':'shuffle','args':[2],'values':[1]           | expected a list
            'host':'python','seed':1                | 'call':'random','values':['half']                  | not a number
            'host':'python','seed':1                | 'call':'random','values':[]                        | nothing to verify
            'host':'python','seed':1                | 'call':'random','times':2,'values':[1]             | has 1
            'host':'python','seed':1                | 'call':'random','digits':0,'values':[1]            | from 1 to 17
            """)
    void aCaseThatCannotRunNamesTheCause(String start, String call, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> replay(start, call))
                .withMessageContaining(cause);
    }

    private static void replay(String start, String call) throws JsonProcessingException {
        String json = "{%s,'calls':[{%s}]}".formatted(start, call).replace('\'', '"');
        Hosts.replay(new Case(JSON.readTree(json)), Backend.SCALAR);
    }
}
