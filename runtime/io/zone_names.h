// Written by tools/generate_runtime_zones.mjs. The names are those of Unicode's CLDR 48.0.

static const struct {
  const char* names[2];  // of standard and summer time
  const char* members;
} silt_zones[] = {
    {{"Greenwich Mean Time", ""},
     ",Africa/Abidjan,Africa/Accra,Africa/Bamako,Africa/Banjul,Africa/Bissau,Africa/Conakry,Afri"
     "ca/Dakar,Africa/Freetown,Africa/Lome,Africa/Monrovia,Africa/Nouakchott,Africa/Ouagadougou,"
     "Africa/Sao_Tome,Africa/Timbuktu,America/Danmarkshavn,Antarctica/Troll,Atlantic/Reykjavik,A"
     "tlantic/St_Helena,Etc/GMT+0,Etc/GMT-0,Etc/GMT0,Etc/Greenwich,Europe/Guernsey,Europe/Isle_o"
     "f_Man,Europe/Jersey,Greenwich,Iceland,"},
    {{"East Africa Time", ""},
     ",Africa/Addis_Ababa,Africa/Asmara,Africa/Asmera,Africa/Dar_es_Salaam,Africa/Djibouti,Afric"
     "a/Kampala,Africa/Mogadishu,Africa/Nairobi,Indian/Antananarivo,Indian/Comoro,Indian/Mayotte"
     ","},
    {{"Central European Standard Time", ""}, ",Africa/Algiers,"},
    {{"West Africa Time", ""},
     ",Africa/Bangui,Africa/Brazzaville,Africa/Douala,Africa/Kinshasa,Africa/Lagos,Africa/Librev"
     "ille,Africa/Luanda,Africa/Malabo,Africa/Ndjamena,Africa/Niamey,Africa/Porto-Novo,"},
    {{"Central Africa Time", ""},
     ",Africa/Blantyre,Africa/Bujumbura,Africa/Gaborone,Africa/Harare,Africa/Juba,Africa/Khartou"
     "m,Africa/Kigali,Africa/Lubumbashi,Africa/Lusaka,Africa/Maputo,Africa/Windhoek,"},
    {{"Eastern European Standard Time", "Eastern European Summer Time"},
     ",Africa/Cairo,Asia/Beirut,Asia/Famagusta,Asia/Gaza,Asia/Hebron,Asia/Nicosia,EET,Egypt,Euro"
     "pe/Athens,Europe/Bucharest,Europe/Chisinau,Europe/Helsinki,Europe/Kaliningrad,Europe/Kiev,"
     "Europe/Kyiv,Europe/Mariehamn,Europe/Nicosia,Europe/Riga,Europe/Sofia,Europe/Tallinn,Europe"
     "/Tiraspol,Europe/Uzhgorod,Europe/Vilnius,Europe/Zaporozhye,"},
    {{"Central European Standard Time", "Central European Summer Time"},
     ",Africa/Ceuta,Africa/Tunis,Arctic/Longyearbyen,Atlantic/Jan_Mayen,CET,Europe/Amsterdam,Eur"
     "ope/Andorra,Europe/Belgrade,Europe/Berlin,Europe/Bratislava,Europe/Brussels,Europe/Budapes"
     "t,Europe/Busingen,Europe/Copenhagen,Europe/Gibraltar,Europe/Ljubljana,Europe/Luxembourg,Eu"
     "rope/Madrid,Europe/Malta,Europe/Monaco,Europe/Oslo,Europe/Paris,Europe/Podgorica,Europe/Pr"
     "ague,Europe/Rome,Europe/San_Marino,Europe/Sarajevo,Europe/Skopje,Europe/Stockholm,Europe/T"
     "irane,Europe/Vaduz,Europe/Vatican,Europe/Vienna,Europe/Warsaw,Europe/Zagreb,Europe/Zurich,"
     "MET,Poland,"},
    {{"South Africa Standard Time", ""}, ",Africa/Johannesburg,Africa/Maseru,Africa/Mbabane,"},
    {{"Eastern European Standard Time", ""}, ",Africa/Tripoli,Libya,"},
    {{"Hawaii-Aleutian Standard Time", "Hawaii-Aleutian Daylight Time"},
     ",America/Adak,America/Atka,US/Aleutian,"},
    {{"Alaska Standard Time", "Alaska Daylight Time"},
     ",America/Anchorage,America/Juneau,America/Metlakatla,America/Nome,America/Sitka,America/Ya"
     "kutat,US/Alaska,"},
    {{"Atlantic Standard Time", ""},
     ",America/Anguilla,America/Antigua,America/Aruba,America/Blanc-Sablon,America/Curacao,Ameri"
     "ca/Dominica,America/Grenada,America/Guadeloupe,America/Kralendijk,America/Lower_Princes,Am"
     "erica/Marigot,America/Montserrat,America/Port_of_Spain,America/Puerto_Rico,America/Santo_D"
     "omingo,America/St_Barthelemy,America/St_Kitts,America/St_Lucia,America/St_Thomas,America/S"
     "t_Vincent,America/Tortola,America/Virgin,"},
    {{"Brasilia Standard Time", "Brasilia Summer Time"},
     ",America/Araguaina,America/Bahia,America/Belem,America/Fortaleza,America/Maceio,America/Re"
     "cife,America/Sao_Paulo,Brazil/East,"},
    {{"Argentina Standard Time", "Argentina Summer Time"},
     ",America/Argentina/Buenos_Aires,America/Argentina/Catamarca,America/Argentina/ComodRivadav"
     "ia,America/Argentina/Cordoba,America/Argentina/Jujuy,America/Argentina/La_Rioja,America/Ar"
     "gentina/Mendoza,America/Argentina/Rio_Gallegos,America/Argentina/Salta,America/Argentina/S"
     "an_Juan,America/Argentina/San_Luis,America/Argentina/Tucuman,America/Argentina/Ushuaia,Ame"
     "rica/Buenos_Aires,America/Catamarca,America/Cordoba,America/Jujuy,America/Mendoza,America/"
     "Rosario,"},
    {{"Paraguay Standard Time", "Paraguay Summer Time"}, ",America/Asuncion,"},
    {{"Eastern Standard Time", ""},
     ",America/Atikokan,America/Cayman,America/Coral_Harbour,America/Panama,EST,"},
    {{"Central Standard Time", "Central Daylight Time"},
     ",America/Bahia_Banderas,America/Belize,America/Chicago,America/Guatemala,America/Indiana/K"
     "nox,America/Indiana/Tell_City,America/Knox_IN,America/Matamoros,America/Menominee,America/"
     "Merida,America/Mexico_City,America/Monterrey,America/North_Dakota/Beulah,America/North_Dak"
     "ota/Center,America/North_Dakota/New_Salem,America/Ojinaga,America/Rainy_River,America/Rank"
     "in_Inlet,America/Resolute,America/Winnipeg,CST6CDT,Canada/Central,Mexico/General,US/Centra"
     "l,US/Indiana-Starke,"},
    {{"Atlantic Standard Time", "Atlantic Daylight Time"},
     ",America/Barbados,America/Glace_Bay,America/Goose_Bay,America/Halifax,America/Martinique,A"
     "merica/Moncton,America/Thule,Atlantic/Bermuda,Canada/Atlantic,"},
    {{"Amazon Standard Time", "Amazon Summer Time"},
     ",America/Boa_Vista,America/Campo_Grande,America/Cuiaba,America/Manaus,America/Porto_Velho,"
     "Brazil/West,"},
    {{"Colombia Standard Time", "Colombia Summer Time"}, ",America/Bogota,"},
    {{"Mountain Standard Time", "Mountain Daylight Time"},
     ",America/Boise,America/Cambridge_Bay,America/Ciudad_Juarez,America/Denver,America/Edmonton"
     ",America/Inuvik,America/Shiprock,America/Yellowknife,Canada/Mountain,MST7MDT,Navajo,US/Mou"
     "ntain,"},
    {{"Eastern Standard Time", "Eastern Daylight Time"},
     ",America/Cancun,America/Detroit,America/Fort_Wayne,America/Grand_Turk,America/Indiana/Indi"
     "anapolis,America/Indiana/Marengo,America/Indiana/Petersburg,America/Indiana/Vevay,America/"
     "Indiana/Vincennes,America/Indiana/Winamac,America/Indianapolis,America/Iqaluit,America/Jam"
     "aica,America/Kentucky/Louisville,America/Kentucky/Monticello,America/Louisville,America/Mo"
     "ntreal,America/Nassau,America/New_York,America/Nipigon,America/Pangnirtung,America/Port-au"
     "-Prince,America/Thunder_Bay,America/Toronto,Canada/Eastern,EST5EDT,Jamaica,US/East-Indiana"
     ",US/Eastern,US/Michigan,"},
    {{"Venezuela Time", ""}, ",America/Caracas,"},
    {{"French Guiana Time", ""}, ",America/Cayenne,"},
    {{"Central Standard Time", "Mexican Pacific Daylight Time"}, ",America/Chihuahua,"},
    {{"Central Standard Time", ""},
     ",America/Costa_Rica,America/El_Salvador,America/Managua,America/Regina,America/Swift_Curre"
     "nt,America/Tegucigalpa,Canada/Saskatchewan,"},
    {{"Mountain Standard Time", ""},
     ",America/Creston,America/Dawson_Creek,America/Fort_Nelson,America/Phoenix,MST,US/Arizona,"},
    {{"Yukon Time", ""}, ",America/Dawson,America/Whitehorse,Canada/Yukon,"},
    {{"Acre Standard Time", "Acre Summer Time"},
     ",America/Eirunepe,America/Porto_Acre,America/Rio_Branco,Brazil/Acre,"},
    {{"Pacific Standard Time", "Pacific Daylight Time"},
     ",America/Ensenada,America/Los_Angeles,America/Santa_Isabel,America/Tijuana,America/Vancouv"
     "er,Canada/Pacific,Mexico/BajaNorte,PST8PDT,US/Pacific,"},
    {{"Greenland Standard Time", "Greenland Summer Time"},
     ",America/Godthab,America/Nuuk,America/Scoresbysund,"},
    {{"Ecuador Time", ""}, ",America/Guayaquil,"},
    {{"Guyana Time", ""}, ",America/Guyana,"},
    {{"Cuba Standard Time", "Cuba Daylight Time"}, ",America/Havana,Cuba,"},
    {{"Mexican Pacific Standard Time", "Mexican Pacific Daylight Time"},
     ",America/Hermosillo,America/Mazatlan,Mexico/BajaSur,"},
    {{"Bolivia Time", ""}, ",America/La_Paz,"},
    {{"Peru Standard Time", "Peru Summer Time"}, ",America/Lima,"},
    {{"St. Pierre & Miquelon Standard Time", "St. Pierre & Miquelon Daylight Time"}, ",America/Miquelon,"},
    {{"Uruguay Standard Time", "Uruguay Summer Time"}, ",America/Montevideo,"},
    {{"Fernando de Noronha Standard Time", "Fernando de Noronha Summer Time"},
     ",America/Noronha,Brazil/DeNoronha,"},
    {{"Suriname Time", ""}, ",America/Paramaribo,"},
    {{"Brasilia Standard Time", ""}, ",America/Santarem,"},
    {{"Chile Standard Time", "Chile Summer Time"}, ",America/Santiago,Chile/Continental,"},
    {{"Newfoundland Standard Time", "Newfoundland Daylight Time"}, ",America/St_Johns,Canada/Newfoundland,"},
    {{"Australian Western Standard Time", ""}, ",Antarctica/Casey,"},
    {{"Davis Time", ""}, ",Antarctica/Davis,"},
    {{"Dumont d’Urville Time", ""}, ",Antarctica/DumontDUrville,"},
    {{"Australian Eastern Standard Time", "Australian Eastern Daylight Time"},
     ",Antarctica/Macquarie,Australia/ACT,Australia/Brisbane,Australia/Canberra,Australia/Currie"
     ",Australia/Hobart,Australia/Lindeman,Australia/Melbourne,Australia/NSW,Australia/Queenslan"
     "d,Australia/Sydney,Australia/Tasmania,Australia/Victoria,"},
    {{"Mawson Time", ""}, ",Antarctica/Mawson,"},
    {{"New Zealand Standard Time", "New Zealand Daylight Time"},
     ",Antarctica/McMurdo,Antarctica/South_Pole,NZ,Pacific/Auckland,"},
    {{"Rothera Time", ""}, ",Antarctica/Rothera,"},
    {{"Syowa Time", ""}, ",Antarctica/Syowa,"},
    {{"Vostok Time", ""}, ",Antarctica/Vostok,"},
    {{"Arabian Standard Time", ""}, ",Asia/Aden,Asia/Bahrain,Asia/Kuwait,Asia/Qatar,Asia/Riyadh,"},
    {{"Kazakhstan Time", ""},
     ",Asia/Almaty,Asia/Aqtau,Asia/Aqtobe,Asia/Atyrau,Asia/Oral,Asia/Qostanay,Asia/Qyzylorda,"},
    {{"Kamchatka Standard Time", ""}, ",Asia/Anadyr,"},
    {{"Turkmenistan Standard Time", ""}, ",Asia/Ashgabat,Asia/Ashkhabad,"},
    {{"Arabian Standard Time", "Arabian Daylight Time"}, ",Asia/Baghdad,"},
    {{"Azerbaijan Standard Time", "Azerbaijan Summer Time"}, ",Asia/Baku,"},
    {{"Indochina Time", ""}, ",Asia/Bangkok,Asia/Ho_Chi_Minh,Asia/Phnom_Penh,Asia/Saigon,Asia/Vientiane,"},
    {{"Krasnoyarsk Standard Time", ""}, ",Asia/Barnaul,Asia/Novosibirsk,Asia/Tomsk,"},
    {{"Kyrgyzstan Time", ""}, ",Asia/Bishkek,"},
    {{"Brunei Time", ""}, ",Asia/Brunei,"},
    {{"India Standard Time", ""}, ",Asia/Calcutta,Asia/Colombo,Asia/Kolkata,"},
    {{"Yakutsk Standard Time", "Yakutsk Summer Time"}, ",Asia/Chita,Asia/Khandyga,Asia/Yakutsk,"},
    {{"Ulaanbaatar Standard Time", "Ulaanbaatar Summer Time"},
     ",Asia/Choibalsan,Asia/Ulaanbaatar,Asia/Ulan_Bator,"},
    {{"China Standard Time", "China Daylight Time"},
     ",Asia/Chongqing,Asia/Chungking,Asia/Harbin,Asia/Shanghai,PRC,"},
    {{"Bangladesh Standard Time", ""}, ",Asia/Dacca,Asia/Dhaka,"},
    {{"Timor-Leste Time", ""}, ",Asia/Dili,"},
    {{"Gulf Standard Time", ""}, ",Asia/Dubai,Asia/Muscat,"},
    {{"Tajikistan Time", ""}, ",Asia/Dushanbe,"},
    {{"Hong Kong Standard Time", ""}, ",Asia/Hong_Kong,Hongkong,"},
    {{"Khovd Standard Time", "Khovd Summer Time"}, ",Asia/Hovd,"},
    {{"Irkutsk Standard Time", "Irkutsk Summer Time"}, ",Asia/Irkutsk,"},
    {{"Türkiye Standard Time", ""}, ",Asia/Istanbul,Europe/Istanbul,Turkey,"},
    {{"Western Indonesia Time", ""}, ",Asia/Jakarta,Asia/Pontianak,"},
    {{"Eastern Indonesia Time", ""}, ",Asia/Jayapura,"},
    {{"Israel Standard Time", "Israel Daylight Time"}, ",Asia/Jerusalem,Asia/Tel_Aviv,Israel,"},
    {{"Afghanistan Time", ""}, ",Asia/Kabul,"},
    {{"Kamchatka Standard Time", "Kamchatka Summer Time"}, ",Asia/Kamchatka,"},
    {{"Pakistan Standard Time", ""}, ",Asia/Karachi,"},
    {{"Nepal Time", ""}, ",Asia/Kathmandu,Asia/Katmandu,"},
    {{"Krasnoyarsk Standard Time", "Krasnoyarsk Summer Time"}, ",Asia/Krasnoyarsk,"},
    {{"Malaysia Time", ""}, ",Asia/Kuala_Lumpur,Asia/Kuching,"},
    {{"China Standard Time", ""}, ",Asia/Macao,Asia/Macau,"},
    {{"Magadan Standard Time", "Magadan Summer Time"}, ",Asia/Magadan,Asia/Srednekolymsk,"},
    {{"Central Indonesia Time", ""}, ",Asia/Makassar,Asia/Ujung_Pandang,"},
    {{"Philippine Standard Time", "Philippine Summer Time"}, ",Asia/Manila,"},
    {{"Krasnoyarsk Standard Time", "Novosibirsk Summer Time"}, ",Asia/Novokuznetsk,"},
    {{"Omsk Standard Time", "Omsk Summer Time"}, ",Asia/Omsk,"},
    {{"Korean Standard Time", ""}, ",Asia/Pyongyang,Asia/Seoul,ROK,"},
    {{"Myanmar Time", ""}, ",Asia/Rangoon,Asia/Yangon,"},
    {{"Magadan Standard Time", ""}, ",Asia/Sakhalin,"},
    {{"Uzbekistan Standard Time", ""}, ",Asia/Samarkand,Asia/Tashkent,"},
    {{"Singapore Standard Time", ""}, ",Asia/Singapore,Singapore,"},
    {{"Taiwan Standard Time", "Taiwan Daylight Time"}, ",Asia/Taipei,ROC,"},
    {{"Georgia Standard Time", "Georgia Summer Time"}, ",Asia/Tbilisi,"},
    {{"Iran Standard Time", "Iran Daylight Time"}, ",Asia/Tehran,Iran,"},
    {{"Bhutan Time", ""}, ",Asia/Thimbu,Asia/Thimphu,"},
    {{"Japan Standard Time", ""}, ",Asia/Tokyo,Japan,"},
    {{"Vladivostok Standard Time", ""}, ",Asia/Ust-Nera,"},
    {{"Vladivostok Standard Time", "Vladivostok Summer Time"}, ",Asia/Vladivostok,"},
    {{"Yekaterinburg Standard Time", "Yekaterinburg Summer Time"}, ",Asia/Yekaterinburg,"},
    {{"Armenia Standard Time", "Armenia Summer Time"}, ",Asia/Yerevan,"},
    {{"Azores Standard Time", "Azores Summer Time"}, ",Atlantic/Azores,"},
    {{"Western European Standard Time", "Western European Summer Time"},
     ",Atlantic/Canary,Atlantic/Faeroe,Atlantic/Faroe,Atlantic/Madeira,Europe/Lisbon,Portugal,WE"
     "T,"},
    {{"Cape Verde Standard Time", ""}, ",Atlantic/Cape_Verde,"},
    {{"South Georgia Time", ""}, ",Atlantic/South_Georgia,"},
    {{"Falkland Islands Standard Time", "Falkland Islands Summer Time"}, ",Atlantic/Stanley,"},
    {{"Australian Central Standard Time", "Australian Central Daylight Time"},
     ",Australia/Adelaide,Australia/Broken_Hill,Australia/South,Australia/Yancowinna,"},
    {{"Australian Central Standard Time", ""}, ",Australia/Darwin,Australia/North,"},
    {{"Australian Central Western Standard Time", "Australian Central Western Daylight Time"},
     ",Australia/Eucla,"},
    {{"Lord Howe Standard Time", "Lord Howe Daylight Time"}, ",Australia/LHI,Australia/Lord_Howe,"},
    {{"Australian Western Standard Time", "Australian Western Daylight Time"},
     ",Australia/Perth,Australia/West,"},
    {{"Easter Island Standard Time", "Easter Island Summer Time"}, ",Chile/EasterIsland,Pacific/Easter,"},
    {{"Greenwich Mean Time", "Irish Standard Time"}, ",Eire,Europe/Dublin,"},
    {{"Coordinated Universal Time", ""},
     ",Etc/GMT,Etc/UCT,Etc/UTC,Etc/Universal,Etc/Zulu,GMT,GMT+0,GMT-0,GMT0,UCT,UTC,Universal,Zul"
     "u,"},
    {{"Samara Standard Time", ""}, ",Europe/Astrakhan,Europe/Saratov,Europe/Ulyanovsk,"},
    {{"Greenwich Mean Time", "British Summer Time"}, ",Europe/Belfast,Europe/London,GB,GB-Eire,"},
    {{"Moscow Standard Time", ""}, ",Europe/Kirov,Europe/Volgograd,"},
    {{"Moscow Standard Time", "Moscow Summer Time"}, ",Europe/Minsk,Europe/Moscow,Europe/Simferopol,W-SU,"},
    {{"Samara Standard Time", "Samara Summer Time"}, ",Europe/Samara,"},
    {{"Hawaii-Aleutian Standard Time", ""}, ",HST,Pacific/Honolulu,Pacific/Johnston,US/Hawaii,"},
    {{"Indian Ocean Time", ""}, ",Indian/Chagos,"},
    {{"Christmas Island Time", ""}, ",Indian/Christmas,"},
    {{"Cocos Islands Time", ""}, ",Indian/Cocos,"},
    {{"French Southern & Antarctic Time", ""}, ",Indian/Kerguelen,"},
    {{"Seychelles Time", ""}, ",Indian/Mahe,"},
    {{"Maldives Time", ""}, ",Indian/Maldives,"},
    {{"Mauritius Standard Time", "Mauritius Summer Time"}, ",Indian/Mauritius,"},
    {{"Réunion Time", ""}, ",Indian/Reunion,"},
    {{"Marshall Islands Time", ""}, ",Kwajalein,Pacific/Kwajalein,Pacific/Majuro,"},
    {{"Chatham Standard Time", "Chatham Daylight Time"}, ",NZ-CHAT,Pacific/Chatham,"},
    {{"Samoa Standard Time", "Samoa Daylight Time"}, ",Pacific/Apia,"},
    {{"Chuuk Time", ""}, ",Pacific/Chuuk,Pacific/Truk,Pacific/Yap,"},
    {{"Vanuatu Standard Time", "Vanuatu Summer Time"}, ",Pacific/Efate,"},
    {{"Phoenix Islands Time", ""}, ",Pacific/Enderbury,Pacific/Kanton,"},
    {{"Tokelau Time", ""}, ",Pacific/Fakaofo,"},
    {{"Fiji Standard Time", "Fiji Summer Time"}, ",Pacific/Fiji,"},
    {{"Tuvalu Time", ""}, ",Pacific/Funafuti,"},
    {{"Galapagos Time", ""}, ",Pacific/Galapagos,"},
    {{"Gambier Time", ""}, ",Pacific/Gambier,"},
    {{"Solomon Islands Time", ""}, ",Pacific/Guadalcanal,"},
    {{"Chamorro Standard Time", ""}, ",Pacific/Guam,Pacific/Saipan,"},
    {{"Line Islands Time", ""}, ",Pacific/Kiritimati,"},
    {{"Kosrae Time", ""}, ",Pacific/Kosrae,"},
    {{"Marquesas Time", ""}, ",Pacific/Marquesas,"},
    {{"American Samoa Standard Time", ""}, ",Pacific/Midway,Pacific/Pago_Pago,Pacific/Samoa,US/Samoa,"},
    {{"Nauru Time", ""}, ",Pacific/Nauru,"},
    {{"Niue Time", ""}, ",Pacific/Niue,"},
    {{"Norfolk Island Standard Time", "Norfolk Island Daylight Time"}, ",Pacific/Norfolk,"},
    {{"New Caledonia Standard Time", ""}, ",Pacific/Noumea,"},
    {{"Palau Time", ""}, ",Pacific/Palau,"},
    {{"Pitcairn Time", ""}, ",Pacific/Pitcairn,"},
    {{"Pohnpei Time", ""}, ",Pacific/Pohnpei,Pacific/Ponape,"},
    {{"Papua New Guinea Time", ""}, ",Pacific/Port_Moresby,"},
    {{"Cook Islands Standard Time", "Cook Islands Summer Time"}, ",Pacific/Rarotonga,"},
    {{"Tahiti Time", ""}, ",Pacific/Tahiti,"},
    {{"Gilbert Islands Time", ""}, ",Pacific/Tarawa,"},
    {{"Tonga Standard Time", "Tonga Summer Time"}, ",Pacific/Tongatapu,"},
    {{"Wake Island Time", ""}, ",Pacific/Wake,"},
    {{"Wallis & Futuna Time", ""}, ",Pacific/Wallis,"},
};
