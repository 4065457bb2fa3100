/** What a table and its columns can mean, and what the user can say about them. */
@NullMarked
package org.ripplescope.ingest.schema;

import org.jspecify.annotations.NullMarked;
