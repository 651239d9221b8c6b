package dev.ransu.cli.noise.points;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PointReaderTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5,-20\n300,4e2",
                "1.5,-20\r300,400\r",
                "\uFEFFx,y\r\n1.5, -20\r\n\r\n300, 400\r\n,\r\n",
                "# Trees\n\"Y\";\"X\"\n-20;1.5\n400;300\n",
                "  1.5   -20\n300\t400\t\n",
                "1.5\t-20\n300 400\n",
                "\t1.5\t-20\n\t300\t400\n",
                "1.5,\t-20\n300,\t400\n",
                "x y\n1.5, -20\n300, 400\n",
                "x\ty\n1.5\t\t-20\n300\t400\n",
                "Survey of 2024\n\nx,y\n1.5,-20\nx,y\n300,400\n",
                // Headers in comments, and comments that are none.
                "# id,x,y\n7,1.5,-20\n8,300,400\n",
                "# id,x,y\n7.0e+00 1.5e+00 -2.0e+01\n8.0e+00 3.0e+02 4.0e+02\n",
                "# columns: y x\n# by \"me\n-20 1.5\n400 300\n",
                "#id,x,y\n7,1.5,-20\n8,300,400\n",
                "# y,x,note\n-20,1.5\n400,300,tall\n",
                "# y against x, in metres, of the trees\n1.5,-20\n# y,x\n300,400\n",
                "# east,north\n1.5,-20\n300,400\n",
                "#\n# id,x,y\n1.5,-20\n300,400\n",
                // Names with units.
                "X (m),Y [m],zone\n1.5,-20,1\n300,400,2\n",
                "x (m)  y (m)\n1.5  -20\n300  400\n",
                "pos.y,x_km,2024\n-20,1.5,1\n400,300,2\n",
                "x,x (error),y\n1.5,1,-20\n300,1,400\n",
                // Decimal commas.
                "\"1,5\",-20\n300,400\n",
                "1,5;\u221220\n300,0;400\n",
                "x\ty\n1,500\t-20\n300,0\t400\n",
                // Labels and empty fields.
                "name,x,y\n\"Paris, FR\",1.5,-20\n\"A \"\"b\"\"; c\",300,400\n",
                "\"Paris, FR\",1.5,-20\nNew York,300,400\n",
                "x,y,note\n1.5,-20,\"two\n# lines\n\n5,6\"\n300,400,5\" pipe; old\n",
                "x\tnote\ty\n1.5\t\t-20\n300\ta, b\t400\n",
                "x\ty\tnote\n1.5\t-20\t\n300\t400\n",
                "1.5,-20,\n300,400,\n",
                // Index columns, of pandas and of R.
                ",name,y,x,note\n0,oak,-20,1.5,\n1,elm,400,300,tall\n",
                "\tx\ty\n0\t1.5\t-20\n1\t300\t400\n",
                "#,x,y\n1,1.5,-20\n2,300,400\n",
                ",0,1\n0,1.5,-20\n1,300,400\n",
                "       x    y\n0    1.5  -20\n1  300.0  400\n",
                "\"x\" \"y\"\n\"1\" 1.5 -20\n\"2\" 300 400\n",
                // Totals.
                "name,x,y\noak,1.5,-20\nelm,300,400\nTotal,301.5,380\n",
                "name,x,y\noak,1.5,-20\nOak total,1.5,-20\nelm,300,400\nSubtotal,300,400\nTOTAL:,301.5,380\n",
                "x,y\n1.5,-20\n300,400\nTotal,380\n",
                "name,x,y,n\noak,1.5,-20,1\nelm,300,400,1\nTotal,,,2\n"
            })
    void readsAFileAsPeopleSaveIt(String file) throws IOException {
        assertThat(read(file)).isDeepEqualTo(new double[][] {{1.5, 300}, {-20, 400}});
    }

    /** A slash ends a line of the file, and an axis of the result. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x,y,z (m)/1,2,3                 | 1/2/3
            x,y,height/1,2,3                | 1/2
            # x, y and z/1,2,3              | 1/2/3
            # x in metres/1,2,3             | 1/2/3
            # 10 x 10/1,2,3                 | 1/2/3
            # id,x/7,1.5                    | 1.5
            "1,234",5/6,7.5                 | 1234 6/5 7.5
            "1,234",5/6,"7,5"               | 1.234 6/5 7.5
            "1,234.5","1,234,567"           | 1234.5/1234567
            1.234,5;1 234,5                 | 1234.5/1234.5
            1.234;5                         | 1.234/5
            1_000,0x10,2^3                  | 1000/16/8
            0/1/2.5                         | 0 1 2.5
            0,1                             | 0/1
            x,y/0,1/2,3                     | 0 2/1 3
            X,1,2/Y,3,4                     | 1 3/2 4
            n,x,y/a,1,2/Total,5,6/b,7,8     | 1 5 7/2 6 8
            """)
    void readsWhatOnlyLooksDoubtful(String lines, String axes) throws IOException {
        double[][] expected = Stream.of(axes.split("/"))
                .map(axis -> Stream.of(axis.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
        assertThat(read(lines.replace('/', '\n'))).isDeepEqualTo(expected);
    }

    /** A slash ends a line, and a tilde is a tab. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1,2//3                      | :3: expected 2 fields, as on line 1, not 1
            1;2/3,5                     | :2: expected 2 fields
            1/2 345                     | :2: expected 1 field
            x,y/1,2,3                   | :2: expected 2 fields
            x~~y~n/1~2~3                | :2: expected 4 fields
            1,2,/3,4,5                  | :2: expected 2 fields
            1,,3                        | :1: the field for y is empty
            1~~3/4~~6                   | :1: the field for y is empty
            ~2~3/4~5~6                  | :2: field 1 is a number here
            NaN,1,2                     | :1: 'NaN' is not a finite number
            1,2/#REF!,3                 | :2: '#REF!' is not a finite number
            1,2,3,4                     | :1: a point has one to three coordinates
            lat,lon/1,2                 | :1: expected a point, or a header
            a,1,2/n,x,y/b,3,4           | :2: 'x' is not a finite number
            x,z/1,2                     | :1: a header must name x
            x,y,X/1,2,3                 | :1: both 'x' and 'X'
            x,y,z_score/1,2,3           | :1: the column 'z_score' may or may not be
            # id,lon,lat/1,2,3          | :1: the column 'id' may not be x
            # t,mid_x,mid_y/1,2,3       | :1: the column 't' may not be x
            # x values/1,2              | :1: this may be a comment
            1,2/"1,234",5               | :2: '1,234' may be 1.234 or 1234
            1.234;5/6;7,5               | :1: '1.234' may be 1.234 or 1234
            1 234,5                     | :1: '1 234' may be one number or two
            0,1/1.5,2.5                 | :1: '0,1' may be a point, or pandas'
            0/1.5/2.0                   | :1: '0' may be a point, or pandas'
            n,x,y/a,1,2/Total,5,6       | :3: the row 'Total' may be a point or a summary
            n,x,y/a,1,2/b,3,4/Mean,2,3  | :4: the row 'Mean' may be
            n,x,y/a,1,2/Total,,/b,3,4   | :3: the row 'Total' is not a point
            x,y,n/1,2,"a/3,4,b          | :2: a quote is never closed
            x,y,n/1,2,"a/3,4,"b         | :2: a quote does not enclose
            x,y,n/1,2,a "b/3,4,c"       | :2: a quote does not enclose
            x,y,n/1,2,"a/b"/3,c         | :4: 'c' is not
            x,y                         | holds no points
            ,0,1                        | holds no points
            """)
    void refusesWithTheLineAndTheCause(String lines, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(lines.replace('/', '\n').replace('~', '\t')))
                .withMessageStartingWith("file")
                .withMessageContaining(cause);
    }

    @Test
    void aLineWithNoEndIsRefused() {
        var endless = new InputStream() {
            @Override
            public int read() {
                return '1';
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                Arrays.fill(bytes, offset, offset + length, (byte) read());
                return length;
            }
        };
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PointReader.read("file", endless))
                .withMessage("file:1: the line is longer than the limit of 1000000 characters");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a  | the limit of 1000 characters
            1  | the limit of 1000 characters
            1, | the limit of 20000 fields
            """)
    void aLongLineGetsAShortMessage(String part, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read("1,2\n3," + part.repeat(400_000)))
                .withMessageContainingAll("file:2: ", cause)
                .satisfies(refusal -> assertThat(refusal.getMessage()).hasSizeLessThan(200));
    }

    private static double[][] read(String file) throws IOException {
        return PointReader.read("file", new ByteArrayInputStream(file.getBytes(UTF_8)));
    }
}
