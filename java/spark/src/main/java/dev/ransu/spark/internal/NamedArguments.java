package dev.ransu.spark.internal;

import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ExpressionInfo;
import org.apache.spark.sql.catalyst.expressions.V2ExpressionUtils;
import org.apache.spark.sql.catalyst.plans.logical.FunctionSignature;
import org.apache.spark.sql.catalyst.plans.logical.InputParameter;
import org.apache.spark.sql.catalyst.plans.logical.NamedParametersSupport;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.errors.QueryCompilationErrors;
import org.apache.spark.sql.internal.connector.V1Function;
import org.apache.spark.sql.types.StructType;
import scala.Function1;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Lets SQL call a function as {@code f(key => id, seed => 42)}. A catalog function sees only its arguments' types, but
 * from Spark 4.2 on a {@link V1Function} gets the expressions, names included. All use of the internals of Spark's
 * analyser is confined to this class.
 */
public final class NamedArguments {
    private NamedArguments() {}

    /** Wraps a function to accept named arguments. If this Spark lacks the API, returns the function unchanged. */
    public static UnboundFunction allowedIn(KeyedFunction function) {
        try {
            FunctionSignature signature = signature("seed", "key");
            Function1<Seq<Expression>, Expression> builder = arguments -> call(
                    function,
                    NamedParametersSupport.defaultRearrange(
                            signature, arguments, function.name(), String::equalsIgnoreCase));
            return V1Function.apply(info(function), builder);
        } catch (LinkageError otherVersion) {
            return function;
        }
    }

    private static FunctionSignature signature(String... names) {
        List<InputParameter> parameters = Stream.of(names)
                .map(name -> new InputParameter(name, Option.empty()))
                .toList();
        return new FunctionSignature(CollectionConverters.asScala(parameters).toSeq());
    }

    private static ExpressionInfo info(KeyedFunction function) {
        String className = KeyedFunction.class.getName();
        return new ExpressionInfo(className, null, function.name(), function.description(), "", "", "", "", "", "", "");
    }

    private static Expression call(KeyedFunction function, Seq<Expression> arguments) {
        StructType types = new StructType()
                .add("seed", arguments.apply(0).dataType())
                .add("key", arguments.apply(1).dataType());
        try {
            return V2ExpressionUtils.resolveScalarFunction(function.bind(types), arguments);
        } catch (UnsupportedOperationException refusal) {
            throw NamedArguments.<RuntimeException>unchecked(
                    QueryCompilationErrors.functionCannotProcessInputError(function, arguments, refusal));
        }
    }

    /** Spark's {@code AnalysisException} is a checked one, which its Scala callers do not declare. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> RuntimeException unchecked(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
