// A client that is given the REST URL reads this to find the Gremlin port.
[fuzzgen: [id: '{{.ID}}', rest: '{{.URL "rest"}}', gremlin: '{{.URL "gremlin"}}', stores: '{{.Stores}}']]
