#pragma once

#include "format/js/embed/embed.h"

namespace silt::js {

// gql`...`, graphql`...`, graphql(schema, `...`) and /* GraphQL */ `...`
extern const TemplateLanguage kGraphQLTemplates;

}  // namespace silt::js
