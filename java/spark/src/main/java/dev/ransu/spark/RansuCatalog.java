package dev.ransu.spark;

import dev.ransu.spark.internal.KeyedDraw;
import dev.ransu.spark.internal.KeyedFunction;
import dev.ransu.spark.internal.NamedArguments;
import java.util.Arrays;
import org.apache.spark.sql.catalyst.analysis.NoSuchFunctionException;
import org.apache.spark.sql.connector.catalog.FunctionCatalog;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * The functions of {@link RandomColumns}, for SQL.
 *
 * {@snippet lang = sql:
 * SET spark.sql.catalog.ransu = dev.ransu.spark.RansuCatalog;
 * SELECT ransu.uniform(42, order_id), ransu.normal(42, order_id) FROM orders;
 * }
 *
 * <p>The seed is an integer, for {@link dev.ransu.Seed#of}, or a string that {@link dev.ransu.Seed#parse} takes. A null
 * seed or key gives null. On Spark 4.2 and later the arguments may be named, as in {@code key => order_id, seed => 42}.
 */
public final class RansuCatalog implements FunctionCatalog {
    private String name = "ransu";

    /** Creates a catalog. Spark calls this by reflection, and then calls {@link #initialize}. */
    public RansuCatalog() {}

    @Override
    public void initialize(String name, CaseInsensitiveStringMap options) {
        this.name = name;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Identifier[] listFunctions(String[] namespace) {
        return Arrays.stream(KeyedDraw.values())
                .filter(_ -> namespace.length == 0)
                .map(draw -> Identifier.of(namespace, draw.sqlName()))
                .toArray(Identifier[]::new);
    }

    @Override
    public UnboundFunction loadFunction(Identifier identifier) throws NoSuchFunctionException {
        for (KeyedDraw draw : KeyedDraw.values()) {
            if (identifier.namespace().length == 0 && draw.sqlName().equalsIgnoreCase(identifier.name())) {
                return NamedArguments.allowedIn(new KeyedFunction(draw));
            }
        }
        throw new NoSuchFunctionException(identifier);
    }
}
